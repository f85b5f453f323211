## Names and counts that every game uses

game-codebreaker = Descifra el código
game-hangman = Ahorcado
game-towers = Defendiendo las Torres
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Experto
difficulty-custom = A medida
outcome-won = Ganada
outcome-lost = Perdida
tally = { $won } { $won ->
    [one] ganada
   *[other] ganadas
} · { $lost } { $lost ->
    [one] perdida
   *[other] perdidas
}
score = Puntos: { $n }
games = { $n } { $n ->
    [one] partida
   *[other] partidas
}
game-number = Partida n.º { $number }
unranked = sin ranking
attempts-left = { $n ->
    [0] No quedan intentos
    [one] Te queda { $n } intento
   *[other] Te quedan { $n } intentos
}
decimal-mark = ,
thousands-mark = {"\u00A0"}
months = ene feb mar abr may jun jul ago sep oct nov dic
list-and = { $first } y { $last }
ranking-empty = Aún no hay partidas en el ranking. Pulsa Jugar y termina una partida sin ayuda.
exported = Copia de seguridad guardada, con { $n } { $n ->
    [one] partida terminada
   *[other] partidas terminadas
}.
imported = Copia importada: { $n } { $n ->
    [one] partida terminada nueva
   *[other] partidas terminadas nuevas
}.

## Code Breaker

rules-codebreaker =
    El programa esconde un código de letras. Descúbrelo antes de quedarte sin intentos.
    Tras cada intento sabrás cuántas letras están en su lugar y cuántas más están en el código, pero en otro lugar. No sabrás cuáles son.
    Si el código es AECB, el intento ABCD tiene 2 en su lugar (A y C) y 1 en otro lugar (B).
board = { $length } de { $letters } letras · { $attempts } { $attempts ->
    [one] intento
   *[other] intentos
}
board-repeats = { $length } de { $letters }, con repetición · { $attempts } { $attempts ->
    [one] intento
   *[other] intentos
}
progress-codebreaker = { $n } { $n ->
    [one] intento
   *[other] intentos
}
feedback = { $exact } en su lugar · { $misplaced } en otro lugar
in-place = { $n } en su lugar
misplaced = { $n } en otro lugar
code-broken = ¡Descifrado en { $n } { $n ->
    [one] intento
   *[other] intentos
}!
code-lost = Esta vez no pudo ser
code-was = El código era
wrong-length = El código tiene { $expected } letras y has puesto { $given }.
unknown-letter = { $letter } no está en esta partida: usa de la A a la { $last }.
repeated-letter = La { $letter } está repetida, y las letras no se repiten.

## The coach

codes-left = { $count } códigos aún posibles
codes-left-one = Solo queda un código posible
fact-at = En el lugar { $place } tiene que ir la { $letter }.
fact-not-at = La { $letter } no puede ir en el lugar { $place }.
fact-absent = La { $letter } no puede estar en el código.
fact-present = La { $letter } tiene que estar en el código.
fact-none = El entrenador aún no puede asegurar nada de ninguna letra.
advice = Prueba con { $guess }.
advice-probe = Prueba con { $guess }. Es un sondeo: no puede ser el código, pero su respuesta te dirá mucho.
contradiction = Ningún código encaja con todas esas pistas.
clues = { $n ->
    [one] la pista
   *[other] las pistas
} { $clues }
against = Contradice { $n ->
    [one] la pista
   *[other] las pistas
} { $clues }
against-many = Contradice { $n } pistas
coach-would-play = El entrenador jugaría
grade-solved = Resuelto
grade-probe = Buen sondeo
grade-best = La mejor opción
grade-good = Buen intento
grade-fair = Aceptable
grade-weak = Poco útil
grade-known = Ya se podía saber
luck-good = La respuesta fue afortunada.
luck-usual = La respuesta fue tan útil como cabía esperar.
luck-bad = La respuesta fue desafortunada.
verdict-deduced = Solo un código encajaba con tus pistas, y diste con él.
verdict-found = Diste con el código entre { $before } posibles.
verdict-known = Solo un código encajaba con tus pistas y no era este: contradice { $clues }.
verdict-probe = No podía ser el código, pero fue un buen sondeo: de { $before } códigos pasaste a { $after }.
verdict-against = Contradice { $clues }, así que no podía ganar, y otro intento te habría dicho más.
verdict-best = Tan bueno como el del entrenador: de { $before } códigos pasaste a { $after }.
verdict-good = Casi tan bueno como el del entrenador: de { $before } códigos pasaste a { $after }.
verdict-weak = Podía ser el código, pero otro intento habría separado mejor los { $before } códigos.

## Hangman

rules-hangman =
    Descubre la palabra letra a letra. Una letra acertada aparece en todos sus lugares, y un fallo añade una parte al dibujo. Con el sexto fallo, pierdes.
    En BANANA, la A muestra _A_A_A y la E es un fallo. Puedes decir la palabra entera cuando quieras; si te equivocas, cuenta como un fallo.
    No hace falta escribir tildes: la O también descubre la Ó. La Ñ es una letra aparte.
    En Fácil ves una pista; en Normal, solo la categoría; y en Difícil salen las palabras más difíciles.
progress-hangman = { $n } { $n ->
    [one] fallo
   *[other] fallos
}
hangman-won = GANÓ LA PARTIDA, FELICIDADES!!
hangman-lost = USTED PERDIÓ
hangman-again = ¿Desea intentarlo de nuevo?
hangman-another = ¿Otra palabra?
word-was = La palabra era { $word }.
letters = { $n } { $n ->
    [one] letra
   *[other] letras
}
hits = { $n } { $n ->
    [one] acierto
   *[other] aciertos
}
missed = fallos: { $tries }
not-a-letter = «{ $typed }» no es una letra. No cuenta como fallo.
already-tried = Ya has probado { $typed }. No cuenta como fallo.
words = { $n } { $n ->
    [one] palabra
   *[other] palabras
}
words-english = inglés
words-spanish = español
words-own = { $language }, lista propia { $tag }
layout-lines = una palabra por línea
layout-columns = palabra { $mark } pista
layout-swapped = pista { $mark } palabra
layout-cells = palabra { $mark } palabra
layout-cards = palabra, pista; palabra, pista
layout-kvtml = KVTML
separator-tab = (tab.)
lines-skipped = { $n } { $n ->
    [one] línea omitida
   *[other] líneas omitidas
}
skipped-line = Línea { $line } omitida. { $why }

## Defending the Towers

rules-towers =
    Los orcos avanzan por los caminos hacia tus dos torres. Cada uno que llega le resta a la torre la vida que le queda. Mantén las dos en pie durante cuatro niveles.
    Un enano golpea a un orco en las 8 casillas que lo rodean y le quita 60. Un elfo dispara a todos los orcos a 3 pasos o menos y les quita 30. Los golpes críticos quitan 40 más. Los orcos tienen de 200 a 300 de vida.
    Un elfo que cubre 9 casillas de camino desde una curva puede quitarle 270 a cada orco que pasa, así que busca las curvas.
    Durante cada nivel se ofrecen refuerzos, que le cuestan resistencia a una torre.
race-dwarf = Enano
race-elf = Elfo
level-of = Nivel { $n } de 4
tower = Torre { $n }
orcs = Orcos { $spawned }/{ $total }
odds-dwarf = Enanos: { $miss }% de fallos, { $critical }% de críticos
odds-elf = Elfos: { $miss }% de fallos, { $critical }% de críticos
cost-free = No cuesta nada
cost-one = Le resta { $points } a la Torre { $tower }
cost-both = Les resta { $first } y { $second } a las torres
towers-won = ¡Las torres resisten!
towers-lost = Esta vez ganan los orcos
wrong-phase-mood = Primero responde a las preguntas de ánimo.
wrong-phase-placing = Primero coloca a tus defensores.
wrong-phase-offer = Primero acepta o rechaza el refuerzo.
wrong-phase-battle = Eso no se puede hacer durante la batalla.
nothing-to-undo = No hay nada que deshacer.
bad-mood = Responde como en «mood 22 M D H 8 I P 2»: día del 1 al 30; M, T o N; y dos veces: D o I; E, H, P o G; horas de 0 a 12.
off-board = Esa casilla está fuera del tablero: las filas y columnas van de 0 a { $last }.
on-path = Nadie puede ponerse en el camino.
occupied = Ahí ya hay un defensor.
not-available-dwarf = Ahora no hay ningún enano que colocar.
not-available-elf = Ahora no hay ningún elfo que colocar.
too-costly = Eso derribaría una torre.
