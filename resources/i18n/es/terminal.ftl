## Help

help-usage = Uso
help-commands = Comandos
help-arguments = Argumentos
help-options = Opciones
command-recreo = Descifra el código, Ahorcado y Defendiendo las Torres. Sin comando, abre la ventana.
command-play = Empieza una partida en la ventana, o en la terminal con --text o --json
command-stats = Muestra las partidas ganadas y perdidas
command-ranking = Muestra el ranking de una configuración
command-replay = Reproduce una grabación
command-open = Abre en la ventana una grabación, una lista de palabras, una configuración o un archivo de caminos
command-export = Guarda todo en un archivo de copia de seguridad
command-import = Incorpora una copia de seguridad
command-words = Comprueba, importa y enumera las listas de palabras del Ahorcado
command-check = Lee una lista de palabras sin guardarla
command-words-import = Guarda una lista de palabras
command-list = Enumera las categorías
command-hint = Da el siguiente intento del entrenador a partir de unas pistas
command-review = Da el análisis del entrenador de una partida grabada de Descifra el código
command-solve = Juega una estrategia contra todos los códigos, o contra algunos al azar
command-jugar = Juega a Defendiendo las Torres, como en la versión en C
command-crear-camino = Abre el editor de caminos con un archivo
command-crear-configuracion = Abre el formulario de configuración con un archivo
command-poneme-la-repe = Reproduce una grabación, como en la versión en C
command-generate = Imprime la página del manual o el autocompletado de un intérprete de comandos
argument-file = El archivo
argument-game = codebreaker, hangman o towers
argument-clues = Cada intento con su respuesta, como ABCD=2,1
argument-ranking = Un juego; o, para las torres, cuántos listar y el archivo de configuración
argument-jugar = El archivo de configuración y el archivo donde grabar
argument-repe = La grabación y los segundos de pausa por paso
argument-what = man, bash, zsh, fish o powershell
option-help = Muestra esta ayuda
option-version = Muestra la versión
option-data-dir = Guarda todo en esta carpeta (también RECREO_DATA_DIR)
option-lang = El idioma
option-player = Quién juega; al jugar, se crea si no existe
option-difficulty = easy, normal o hard; en Descifra el código, también expert
option-seed = El número de partida, que fija el azar; con --games, fija los códigos
option-record = Graba la partida en este archivo
option-resume = Continúa la última partida sin terminar
option-text = Usa la terminal
option-json = Imprime JSON
option-csv = Imprime líneas nombre;puntos
option-length = Letras del código, de 2 a 26
option-letters = Letras entre las que elegir, de T a 26
option-attempts = Intentos, de 1 a 99
option-repeats = Permite repetir letras
option-secret = El código o la palabra que hay que adivinar
option-category = La categoría del Ahorcado, o una de tus listas
option-words = Una lista de palabras con la que jugar
option-config = Un archivo de configuración para las torres
option-paths = Un archivo de caminos para las torres
option-top = Muestra solo los N primeros
option-form = Ordena a los jugadores por la media de sus últimas diez partidas
option-pause = Segundos entre pasos
option-layout = Cómo leer el archivo: lines, columns, swapped, cells o cards
option-name = El nombre de la lista
option-strategy = coach, knuth o most-parts
option-games = Juega esta cantidad de códigos al azar
option-threads = Usa esta cantidad de hilos; si no se indica, todos los núcleos

## Bad usage

usage-unknown = «{ $argument }» no se esperaba aquí.
usage-missing = A este comando le falta { $argument }.
usage-no-value = A { $option } le falta un valor.
usage-choice = { $option }: «{ $typed }» no es ninguna de estas opciones: { $choices }.
usage-conflict = { $option } no se puede usar con { $other }.
usage-suggestion = ¿Querías decir { $other }?
usage-see-help = Consulta recreo --help.
usage-category = No existe la categoría «{ $typed }». Consulta recreo words list.
usage-clue = Escribe cada pista como INTENTO=EN_SU_LUGAR,EN_OTRO, por ejemplo ABCD=2,1.
usage-too-many-clues = Se pueden dar { $n } pistas como máximo.
solve-only-coach = Este tablero tiene { $codes } códigos y esa estrategia admite hasta 65 535. Usa --strategy coach.
solve-needs-games = Este tablero tiene { $codes } códigos, demasiados para jugarlos todos. Añade --games N.

## Reports

no-players = Todavía no ha jugado nadie.
no-such-player = No hay nadie que se llame { $name }.
nothing-to-resume = No hay ninguna partida de { $game } sin terminar con ese nombre.
review-only-codebreaker = El entrenador solo analiza partidas de Descifra el código.
solved = { $games } { $games ->
    [one] partida
   *[other] partidas
}, { $total } intentos, { $mean } de media, { $worst } como máximo.
read-as = Leído como «{ $layout }». Para leerlo de otro modo, añade --layout { $others }.
list-kept = Lista «{ $name }» guardada, con { $n } { $n ->
    [one] palabra
   *[other] palabras
}.
words-with-clues = { $n } { $n ->
    [one] palabra
   *[other] palabras
}, { $clued } con pista

## Play

terminal-commands = Comandos: /help (ayuda), /hint (pista; deja la partida fuera del ranking), /resign (rendirse), /quit (salir).
terminal-unknown = { $typed } no es un comando. Usa /help, /hint, /resign o /quit.
terminal-saved = La partida está guardada. Continúala con --resume.
terminal-nudge = { $nudge } (repite /hint para ver una jugada)
moves-codebreaker = Escribe un intento, como abcd, y pulsa Intro.
moves-hangman = Escribe una letra o la palabra entera y pulsa Intro.
moves-towers = Jugadas: mood … (ánimo), dwarf FILA COL (enano), elf FILA COL (elfo), undo (deshacer), auto (colocar el resto; deja la partida fuera del ranking), step (un turno), run (avanzar), skip (rechazar).
bad-move = Eso no es una jugada. Usa mood, dwarf FILA COL, elf FILA COL, undo, auto, step, run o skip.
category-is = Categoría: { $name }
clue-is = Pista: { $clue }
try-letter = Prueba con la { $letter }.
terminal-mood =
    ¿Cómo están todos hoy? Responde en una línea, como en «mood 22 M D H 8 I P 2».
    Primero, el día (del 1 al 30) y el momento (M mañana, T tarde, N noche).
    Luego, para Legolas y después para Gimli: el pie con que se levantó (D derecho, I izquierdo), la cena (E ensalada, H hamburguesa, P pizza, G guiso) y las horas de sueño (de 0 a 12).
terminal-legend = > entrada, # camino, o orco, D enano, E elfo, T1 y T2 torres
terminal-placing = Enanos por colocar: { $dwarves }. Elfos por colocar: { $elves }. Usa dwarf FILA COL, elf FILA COL, undo o auto.
terminal-offer = Refuerzos: { $offers }. Coloca uno, o usa auto o skip.
terminal-battle = Usa step para un turno, o run para avanzar hasta la próxima decisión.
