## Buttons

play = Jugar
play-again = Jugar otra vez
play-again-short = Otra vez
start = Empezar
continue = Continuar
resume = Seguir
pause = Pausa
step = Un turno
cancel = Cancelar
dismiss = Cerrar
save = Guardar
save-as = Guardar como…
open = Abrir
open-ellipsis = Abrir…
open-file = Abrir archivo…
browse = Buscar…
add = Añadir
edit = Editar
rename = Renombrar
delete = Eliminar
undo = Deshacer
clear = Vaciar
erase = Borrar
change = Cambiar
show = Mostrar
hide = Ocultar
yes = Sí
no = No
hint = Pista
give-up = Rendirse
review = Análisis
watch = Repetición
watch-short = Ver
copy-result = Copiar resultado
save-recording = Guardar partida…
quit = Salir
more = Más…

## Notices and questions

notice-written = Guardado en { $file }
notice-kept = Se ha guardado «{ $name }».
notice-copied = Tu resultado está en el portapapeles, sin revelar la solución.
notice-nothing-to-paste = No hay texto en el portapapeles. Copia primero algunas palabras.
ask-give-up = ¿Te rindes?
ask-give-up-detail = La partida contará como perdida. Si prefieres terminarla más tarde, basta con volver atrás: está guardada.
ask-give-up-yes = Me rindo
ask-forfeit = ¿Quieres ayuda en esta partida?
ask-forfeit-detail = Seguirá contando como ganada o perdida, pero no entrará en el ranking.
ask-forfeit-yes = Sí, ayúdame
ask-delete-player = ¿Eliminar a { $name }?
ask-delete-player-detail = Sus resultados quedarán ocultos. Puedes deshacerlo desde la lista de jugadores.
ask-delete-player-yes = Eliminar
ask-delete = ¿Eliminar «{ $name }»?
ask-delete-detail = Las partidas ya jugadas conservan sus resultados y repeticiones.
ask-delete-yes = Eliminar
ask-unsaved = ¿Descartar los cambios?
ask-unsaved-detail = Todavía no se han guardado.
ask-unsaved-yes = Descartar
ask-overwrite = ¿Reemplazar { $name }?
ask-overwrite-detail = Ya existe un archivo con ese nombre.
ask-overwrite-yes = Reemplazar
unfinished = Tienes una partida sin terminar
unfinished-detail = Si la abandonas, contará como perdida.
unfinished-replace = Abandonar y empezar otra
unfinished-choose = { $n } partidas…
file-open = Abrir un archivo
file-save = Guardar en un archivo
file-detail = Elígelo en el cuadro de diálogo del sistema o escribe aquí su ruta.
file-field = Ruta del archivo
file-empty = Primero escribe la ruta de un archivo.
play-number = Jugar un número de partida
number-detail = Con el mismo número y la misma configuración, todos juegan la misma partida. Cuenta en tus resultados, pero no en el ranking.
number-field = Número de partida
two-players = Dos jugadores
secret-detail = Una persona escribe el secreto mientras la otra no mira. La partida cuenta para quien figura arriba, y no entra en el ranking.
secret-word = Palabra secreta
secret-code = Código secreto
secret-clue = Una pista, si quieres
secret-board = { $board } · de la A a la { $last }

## Home, players and settings

home-greeting = ¿A qué jugamos, { $name }?
home-towers = 4 niveles · 1100 orcos
any-category = Cualquier categoría
not-played = Aún sin jugar
welcome = ¡Hola! ¿Cómo te llamas?
welcome-detail = Escribe un nombre y Recreo guardará tus partidas y tus resultados en este equipo.
your-name = Nombre
players = Jugadores
new-player = Alguien nuevo
new-name = Nuevo nombre
player-deleted = Se eliminó a { $name }
settings = Ajustes
language = Idioma
language-name = Español
follow-system = Del sistema
theme = Tema
theme-light = Claro
theme-dark = Oscuro
text-size = Tamaño del texto
text-size-limited = El texto es todo lo grande que cabe en esta ventana. Agrándala para verlo mayor.
drawing = Dibujo
drawing-gallows = Horca
drawing-snowman = Muñeco de nieve
motion = Animaciones
motion-full = Completas
motion-reduced = Reducidas
your-data = Tus partidas
open-recording = Ver una grabación…
export-all = Exportar todo…
import-all = Importar una copia…
data-folder = Todo se guarda en { $folder }

## Code Breaker

custom-board = Tablero a medida
dimension-length = Letras del código
dimension-letters = Letras entre las que elegir
dimension-attempts = Intentos
range = De { $min } a { $max }
allow-repeats = Permitir letras repetidas
possible-codes = { $count } códigos posibles
attempts-used = Usados: { $used } de { $attempts }
guess = Probar
first-guess = Escribe o elige { $length } letras, de la A a la { $last }.
cross-out = Tachar
crossing-detail = Elige las letras que quieras tachar o recuperar.
legend-exact = Letra en su lugar
legend-misplaced = Letra en otro lugar
aids = Ayudas
thinking = Pensando…
hint-guess = Sugerir un intento
hint-in-row = El intento del entrenador está en tu fila. Podría ser el código.
hint-probe-in-row = El intento del entrenador está en tu fila. Es un sondeo: no puede ser el código, pero te dirá mucho.
codes-possible = Códigos aún posibles
column-codes-left = Quedan
column-coach = Entrenador
guess-number = Intento { $n }
review-empty = Esta partida no tiene intentos que analizar. ¡Juega otra!
solver = Descifro tu código
solver-board = { $length } de { $letters } letras
solver-start = Piensa un código de { $length } letras, de la A a la { $last }, y dime cuánto me acerco.
solver-ask = ¿Cuánto me acerco con este?
solver-probe = Este es solo un sondeo. ¿Cuánto me acerco?
solver-done = ¡Lo descifré en { $n } { $n ->
    [one] intento
   *[other] intentos
}!
solver-contradiction = Ningún código encaja con todas esas respuestas. Elige la fila equivocada y corrígela.
solver-impossible = Ningún intento puede tener esa respuesta. Vuelve a contar.
solver-answer = Respuesta al intento { $n }
solver-confirm = Responder
solver-correct = Corregir
solver-restart = Empezar de nuevo
label-in-place = En su lugar
label-misplaced = En otro lugar

## Hangman and word lists

say-word = Decir la palabra
say = Decir
whole-word = La palabra entera
topics = Categorías y mis listas
categories = Categorías
my-lists = Mis listas
paste = Pegar
type-list = Escribir una
lists-empty = Juega con tus propias palabras: abre un archivo de texto o CSV, suéltalo en esta ventana o pega desde una hoja de cálculo.
pasted-list = Mi lista
word-list = Lista de palabras
list-name = Nombre de la lista
save-and-play = Guardar y jugar
read-it-as = Leer como
row-fault = Fila { $row }: { $why }
column-word = Palabra
column-clue = Pista (opcional)
column-category = Categoría

## Defending the Towers

mood-title = ¿Cómo están todos hoy?
hero-elf = Legolas y los elfos
hero-dwarf = Gimli y los enanos
mood-day = Día del mes (al final hay menos viento)
mood-time = Momento del día (la tarde es seca)
mood-foot = Pie con que se levantó
mood-dinner = La cena de anoche
mood-hours = Horas de sueño
time-morning = Mañana
time-afternoon = Tarde
time-night = Noche
foot-right = Derecho
foot-left = Izquierdo
dinner-salad = Ensalada
dinner-burger = Hamburguesa
dinner-pizza = Pizza
dinner-stew = Guiso
mood-poor = Un mal día: fallarán muchos golpes y será muy difícil ganar.
mood-fair = Un día normal: si colocas bien a tus defensores, puedes ganar.
mood-good = Un gran día: acertarán casi todos los golpes y tienes las de ganar.
mood-random = Responder al azar
mood-done = ¡A la batalla!
placing-title = Coloca a tus defensores
offer-title = Llegan refuerzos
race-left = { $race } · { $n ->
    [one] queda
   *[other] quedan
} { $n }
reach-dwarf = 60 a un orco vecino
reach-elf = 30 a todos a 3 pasos
place-detail = Elige una casilla con un clic, o con las flechas e Intro.
covers = Cubre { $n } { $n ->
    [one] casilla
   *[other] casillas
} de camino.
auto-rest = Colocar el resto por mí
auto-extra = Colocar uno por mí
offer-skip = Seguir sin él
offer-in = Refuerzos dentro de { $n } { $n ->
    [one] orco
   *[other] orcos
}
no-more-offers = No hay más refuerzos en este nivel
level-cleared = ¡Nivel { $n } superado!
level-damage = { $killed } { $killed ->
    [one] orco vencido
   *[other] orcos vencidos
}. Daño causado:
next-level = Siguiente nivel
configurations = Configuraciones
configuration = Configuración
new-configuration = Nueva configuración
configurations-empty = Crea tu propia configuración o abre un archivo de configuración, y aparecerá aquí.
configuration-name = Nombre
use-default = Por defecto
default-ask = preguntar
default-paths = generados
draw = Dibujar…
key-towers = Resistencia de las torres
key-towers-detail = Torre 1, Torre 2
key-dwarves = Enanos iniciales
key-dwarves-detail = Niveles 1 a 4
key-elves = Elfos iniciales
key-elves-detail = Niveles 1 a 4
key-extra-dwarves = Enanos extra
key-extra-dwarves-detail = Cuántos, costo para la Torre 1, costo para la Torre 2
key-extra-elves = Elfos extra
key-extra-elves-detail = Cuántos, costo para la Torre 1, costo para la Torre 2
key-dwarf-odds = Ánimo de los enanos
key-dwarf-odds-detail = % de fallos, % de críticos
key-elf-odds = Ánimo de los elfos
key-elf-odds-detail = % de fallos, % de críticos
key-pause = Velocidad
key-pause-detail = Segundos de pausa por turno
key-paths = Caminos
key-paths-detail = Un archivo de caminos
path-editor = Editor de caminos
level = Nivel
path-to = A la Torre { $n }
path-blank = Arrastra desde la entrada hasta la torre, o pulsa Intro y usa las flechas. Un nivel vacío tendrá caminos generados.
path-valid = Camino válido de { $n } casillas.
generate = Generar

## Records and replays

records = Resultados
won-lost = ganadas – perdidas
win-rate = victorias
streak = racha · mejor: { $best }
mean-codebreaker = intentos por victoria
mean-hangman = fallos por victoria
mean-towers = puntos de media
chart-codebreaker = Intentos
chart-hangman = Fallos
chart-towers = Puntos
trend = Evolución
trend-detail = Puntos, de las primeras partidas a las últimas
records-empty = Termina una partida en esta dificultad y aparecerá aquí.
ranking = Ranking
past-games = Partidas
everyone = Todos
column-score = Puntos
column-time = Tiempo
column-odds = Fallo/crítico
column-date = Fecha
all-games = en total
by-form = Por media de las últimas { $n }
export-csv = Exportar CSV…
other-bracket = Variante { $n } de { $count } ›
replay = Repetición
replay-play = Ver

## Help. Each line of a keys phrase is a key, a colon, and what it does.

keys = Teclas
keys-everywhere =
    Tab, flechas: Moverse entre los botones
    Intro: Pulsar el botón marcado
    Esc: Volver
    Re Pág, Av Pág: Desplazarse
    Ctrl +, Ctrl −, Ctrl 0: Tamaño del texto
    Ctrl Q: Salir
    F1: Esta ayuda
rules-recreo =
    Elige un juego y una dificultad, y pulsa Jugar. Cada jugada se guarda, así que puedes cerrar la ventana cuando quieras y seguir más tarde.
    En Más… hay partidas para dos, números de partida para toda una clase, tus propias listas de palabras y los editores. En el inicio, haz clic en tu nombre para cambiar de jugador.
    Pulsa F1 dentro de un juego para ver sus reglas.
keys-recreo = Intro, en el inicio: Jugar a Descifra el código
keys-codebreaker =
    Letras: Llenar la fila
    Intro: Probar
    Retroceso, Supr: Borrar una ficha o la fila
    Izquierda, derecha: Elegir la ficha que cambiar
    Guion, o clic derecho: Tachar letras
    Interrogación: Pista
keys-hangman =
    Letras: Probar una letra
    Intro: Decir la palabra entera
    Interrogación: Pista
keys-towers =
    Flechas, Intro: Elegir una casilla y colocar
    1, 2: Enano, elfo
    Retroceso: Deshacer
    A: Colocar el resto por mí
    N: Seguir sin el refuerzo
    Espacio: Empezar o pausar
    Punto: Un turno
    Más, menos: Velocidad
rules-review =
    Cada fila muestra cuántos códigos encajaban aún con todas tus pistas tras ese intento, y cómo se compara con el del entrenador.
    Pasar de 360 códigos a 24 es un gran paso. Un sondeo es un intento que no puede ser el código, pero dice mucho. Las cifras con ≈ son estimaciones.
keys-review = Arriba, abajo: Elegir un intento
rules-solver =
    Piensa un código y responde a cada intento del programa. El tablero es el que hayas elegido en el inicio.
    Si tu código es AECB y prueba ABCD, responde 2 en su lugar y 1 en otro lugar. Puedes corregir cualquier respuesta más tarde.
    Con un tablero de verdad, juega sus intentos y dale las respuestas que recibas.
keys-solver =
    Cifras: En su lugar, y luego en otro lugar
    Espacio: Pasar al otro número
    Izquierda, derecha: Uno menos, uno más
    Arriba, abajo: Elegir una fila
    Intro: Responder
rules-lists =
    Una lista tiene una palabra o frase en cada línea, y puede añadir una pista y una categoría: «nutria; Flota boca arriba; Animales».
    Recreo lee archivos de texto, CSV y TSV, exportaciones de texto de Anki y Quizlet, y KVTML, de hasta 20 MB. Nunca modifica tu archivo.
keys-lists =
    Ctrl V: Pegar una lista
    Intro, en una fila: Fila siguiente
    Ctrl Z: Recuperar una fila quitada
    Ctrl S: Guardar la lista
rules-paths =
    Dibuja cada camino desde la entrada de los orcos hasta su torre: de 2 a 200 casillas. Si haces clic en dos casillas, se rellena el tramo entre ellas. Retrocede sobre la última para borrarla.
    Los niveles 3 y 4 necesitan dos caminos. Si dejas un nivel vacío, tendrá caminos generados.
keys-paths =
    Flechas, W A S D: Moverse o, ya empezado, dibujar
    Intro: Empezar el camino
    Retroceso, Supr: Borrar una casilla o el camino
    1 a 4, P: Nivel, el otro camino
    Ctrl Z, Ctrl S: Deshacer, guardar
rules-records =
    Toda partida terminada cuenta como ganada o perdida. Solo entran en el ranking las partidas jugadas sin ayuda, sin número de partida y sin secreto elegido, y cada configuración tiene el suyo.
    Descifra el código da los intentos restantes más uno: ganar en el intento 4 de 10 da 7 puntos. El Ahorcado da los fallos restantes. En un empate gana la partida más rápida.
    En las torres, las cifras junto a los puntos son los porcentajes de fallo y de crítico de enanos y elfos.
keys-records =
    Espacio, en una repetición: Ver o pausar
    Izquierda, derecha: Un paso
    Arriba, abajo: Una décima parte
    Más, menos: Velocidad
