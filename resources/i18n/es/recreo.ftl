## Names and counts that every game uses

game-codebreaker = Rompe Códigos
game-hangman = Ahorcado
game-towers = Defendiendo las Torres
game-puzzle = Enigma
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
difficulty-expert = Experto
difficulty-custom = A medida
difficulty-level = Nivel { $n }
difficulty-practice = Práctica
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
unranked = sin clasificar
attempts-left = { $n ->
    [0] No quedan intentos
    [one] Te queda { $n } intento
   *[other] Te quedan { $n } intentos
}
decimal-mark = ,
thousands-mark = {"\u00A0"}
months = ene feb mar abr may jun jul ago sep oct nov dic
list-and = { $first } y { $last }
list-more = { $first } y { $n } más
ordinal = { $n }{ $digit ->
   *[other] {".º"}
}
news-first = Primera victoria en { $difficulty }
news-best = Tu récord en { $difficulty }
news-equal = Igualas tu récord
news-points = { $n ->
    [one] punto
   *[other] puntos
}
news-streak = victorias seguidas
news-place = puesto
news-accuracy = precisión
news-days = { $n ->
    [one] día de racha
   *[other] días seguidos
}
percent = { $n }{"\u00A0"}%
so-many-of = { $n } de { $of }
ranking-empty = Aún no hay partidas en la clasificación. Pulsa Jugar y termina una partida sin ayuda.
ranking-of-practice = Las lecciones y los enigmas de tus partidas son para practicar, y no tienen clasificación.
exported = Copia de seguridad guardada, con { $n } { $n ->
    [one] partida terminada
   *[other] partidas terminadas
}.
imported = { $n ->
    [0] Copia importada. No traía partidas terminadas nuevas, y todo lo demás ya está aquí.
    [one] Copia importada: { $n } partida terminada nueva.
   *[other] Copia importada: { $n } partidas terminadas nuevas.
}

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
feedback-short = { $exact } en su lugar · { $misplaced } en otro
all-in-place = { $n ->
    [2] Las dos
    [3] Las tres
    [4] Las cuatro
   *[other] Todas
} en su lugar
code-count = { $n ->
    [2] Dos
    [3] Tres
    [4] Cuatro
    [5] Cinco
    [6] Seis
    [7] Siete
    [8] Ocho
    [9] Nueve
    [10] Diez
   *[other] { $n }
}
code-rule = { $count } letras distintas, de la A a la { $last }
code-rule-repeats = { $count } letras, A–{ $last }. Pueden repetirse
the-code = El código
code-was-this = Este era el código
code-broken-short = ¡Descifrado en { $n }!
code-lost-advice = En Análisis verás lo que decía cada respuesta. La próxima vez, usa las notas o pide una pista.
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
verdict-against-settled = Contradice { $clues }, así que no podía ganar, pero con su respuesta solo quedó un código.
verdict-best = Tan bueno como el del entrenador: de { $before } códigos pasaste a { $after }.
verdict-good = Casi tan bueno como el del entrenador: de { $before } códigos pasaste a { $after }.
verdict-weak = Podía ser el código, pero otro intento habría separado mejor los { $before } códigos.
conflict-none-in-place = La fila { $row } no tenía nada en su lugar, pero volviste a poner { $pegs }.
conflict-moved-all = La fila { $row } tenía { $wanted } en su lugar, pero no dejaste ninguna de sus letras donde estaba.
conflict-kept-more = La fila { $row } solo tenía { $wanted } en su lugar, pero dejaste { $n } donde estaban: { $pegs }.
conflict-kept-fewer = La fila { $row } tenía { $wanted } en su lugar, pero solo dejaste { $pegs }.
conflict-none-in-code = La fila { $row } no tenía ninguna letra del código, pero volviste a usar { $letters }.
conflict-used-none = La fila { $row } tenía { $wanted ->
    [one] 1 letra del código
   *[other] { $wanted } letras del código
}, pero no usaste ninguna de esa fila.
conflict-used-more = La fila { $row } solo tenía { $wanted ->
    [one] 1 letra del código
   *[other] { $wanted } letras del código
}, pero usaste { $n } de esa fila: { $letters }.
conflict-used-fewer = La fila { $row } tenía { $wanted } letras del código, pero solo usaste { $n } de esa fila: { $letters }.
the-letter = la { $letter }
further-copy = { $n ->
    [2] una segunda { $letter }
    [3] una tercera { $letter }
    [4] una cuarta { $letter }
   *[other] la { $letter } número { $n }
}
nth = { $n ->
    [1] primera
    [2] segunda
    [3] tercera
    [4] cuarta
    [5] quinta
    [6] sexta
    [7] séptima
    [8] octava
   *[other] en el lugar { $n }
}
nth-place = { $n ->
    [1] el primer lugar
    [2] el segundo lugar
    [3] el tercer lugar
    [4] el cuarto lugar
    [5] el quinto lugar
    [6] el sexto lugar
    [7] el séptimo lugar
    [8] el octavo lugar
   *[other] el lugar { $n }
}
peg-in-place = { $letter } en el { $n ->
    [1] primer lugar
    [2] segundo lugar
    [3] tercer lugar
    [4] cuarto lugar
    [5] quinto lugar
    [6] sexto lugar
    [7] séptimo lugar
    [8] octavo lugar
   *[other] lugar { $n }
}
peg-at = { $letter } en { $place }
times = { $n ->
    [1] una vez
    [2] dos veces
   *[other] { $n } veces
}
list-nor = { $first } ni { $last }
clauses-and = { $first }, y { $last }
claim-at = { $letter } va { $places }
claim-not-at = { $letter } no va { $places }
claim-present = { $letters } { $n ->
    [one] está
   *[other] están
} en el código
claim-absent = { $letters } no { $n ->
    [one] está
   *[other] están
} en el código
claim-at-least = { $letters } { $n ->
    [one] está en el código al menos { $times }
   *[other] están en el código al menos { $times } cada una
}
claim-at-most = { $letters } { $n ->
    [one] está en el código { $times } como mucho
   *[other] están en el código como mucho { $times } cada una
}
look-place = Mira tus notas para { $place }. ¿Qué letras pueden ir ahí todavía?
look-letter = Mira tus notas sobre { $letter }. ¿Dónde puede ir todavía?
look-length = Mira tus notas. Cuenta las letras que están en el código y las que ya descartaste.
look-in-place = Mira la fila { $row }. ¿Cuántas de sus letras están en su lugar? ¿Cuáles pueden ser?
look-none-in-place = Mira la fila { $row }. No tiene puntos llenos. ¿Qué puedes tachar?
look-no-dots = Mira la fila { $row }. No tiene ningún punto. ¿Qué puedes tachar?
look-misplaced = Mira la fila { $row }. Cuenta sus puntos huecos. ¿Cuáles de sus letras pueden ir en otro lugar?
look-in-row = Mira la fila { $row }. ¿Cuántas de sus letras están en el código? ¿Cuáles pueden ser?
look-missing = Mira la fila { $row }. ¿Cuántas letras del código le faltan?
look-places-of = Compara las filas { $rows }. ¿Qué fichas son iguales? ¿Cuántos puntos llenos tiene cada fila?
look-letters-of = Compara las filas { $rows }. ¿Qué letras están en las dos? ¿Cuántos puntos tiene cada fila?
look-overlap = Suma los puntos de las filas { $rows }. Luego cuenta los lugares del código. ¿Hay más puntos o más lugares?
look-suppose = Supón que { $supposed }. ¿Encajaría con { $n ->
    [0] tus notas
    [one] la fila { $rows }
   *[other] las filas { $rows }
}?
why-suppose = Supongamos que { $facts }.
why-follows = Entonces { $facts }.
why-clash = ¡No puede ser!
why-refuted = Así que lo que supusimos era falso: { $facts }.
why-so = Así que { $facts }.
why-known = { $known }.
why-because = Como { $known }, { $outcome }.
why-as-known = Con lo que ya sabemos, { $outcome }.
why-left = solo { $n ->
    [one] queda
   *[other] quedan
} { $letters }
why-place-one-left = Para { $place } están descartadas todas las letras menos una.
why-place-empty = Ahora no queda ninguna letra para { $place }.
why-letter-nowhere = { $letter } está descartada en todos los lugares.
why-letter-needs-places = { $count }, pero no va { $places }. ¡En algún lugar tiene que ir!
why-letter-no-room = { $count }, pero no va { $places }. Ya no le queda sitio.
why-length = El código necesita { $length } letras.
why-letter-few-places = { $known }: solo le { $n ->
    [one] queda 1 lugar
   *[other] quedan { $n } lugares
}.
why-length-full = El código tiene { $length } letras, y ya las tenemos todas: { $letters }.
why-length-capped = El código tiene { $length } letras. Con { $letters }, solo { $n ->
    [one] cabe 1 más
   *[other] caben { $n } más
}.
why-length-too-many = El código solo tiene { $length } letras, y ahora tendría más: { $letters }.
why-none-in-place = La fila { $row } no tiene puntos llenos: ninguna letra está en su lugar.
why-in-place = La fila { $row } tiene { $n ->
    [one] 1 punto lleno
   *[other] { $n } puntos llenos
}.
why-all-in-place = La fila { $row } tiene todas las letras en su lugar.
why-in-place-full = La fila { $row } solo tiene { $n ->
    [one] 1 punto lleno, y ya sabemos cuál
   *[other] { $n } puntos llenos, y ya sabemos cuáles
}: { $known }. Sus otras fichas no pueden estar en su lugar.
why-in-place-too-many = Si { $known }, la fila { $row } tendría { $would ->
    [one] 1 punto lleno
   *[other] { $would } puntos llenos
}. Pero { $n ->
    [0] no tiene ninguno
   *[other] solo tiene { $n }
}.
why-none-misplaced = La fila { $row } no tiene puntos huecos: cada una de sus letras está en su lugar o no está en el código.
why-misplaced-full = { $letters } { $n ->
    [one] está
   *[other] están
} en el código, pero { $barred }: { $n ->
    [one] ese es el único punto hueco
   *[other] esos son los { $n } puntos huecos
} de la fila { $row }. Las demás letras de esa fila están en su lugar o no están en el código.
why-stay-put = Así que { $letters } no { $n ->
    [one] puede ir en ningún otro sitio.
   *[other] pueden ir en ningún otro sitio: tachamos sus demás lugares.
}
why-misplaced-too-many = { $letters } { $would ->
    [one] estaría
   *[other] estarían
} en el código, pero { $barred }. { $would ->
    [one] Sería 1 punto hueco
   *[other] Serían { $would } puntos huecos
} en la fila { $row }, y { $n ->
    [0] no tiene ninguno
   *[other] solo tiene { $n }
}.
why-in-row-full = Ya sabemos { $n ->
    [one] cuál
   *[other] cuáles
}: { $letters }. No quedan puntos para sus otras fichas.
why-in-row-capped = { $excess }, la fila tendría más puntos.
why-no-dots = La fila { $row } no tiene ningún punto.
why-all-dots = La fila { $row } tiene un punto por cada una de sus letras.
why-dots = La fila { $row } { $n ->
    [0] no tiene puntos: ninguna de sus letras está
    [one] tiene un punto: una de sus letras está
   *[other] tiene { $n } puntos: { $n } de sus letras están
} en el código.
why-too-many = Pero ahora habría { $would }: { $letters }.
why-too-few = { $n ->
    [0] no queda ninguna letra posible
    [one] solo queda { $letters }
   *[other] solo quedan { $letters }
}, y { $wanted ->
    [one] hace falta 1
   *[other] hacen falta { $wanted }
}
why-too-few-in-place = { $n ->
    [0] ninguna de sus letras podría
    [one] solo { $letters } podría
   *[other] solo { $letters } podrían
} estar en su lugar
why-too-few-without = Sin { $without }, con lo que sabemos { $n ->
    [0] no quedaría ninguna letra
    [one] solo quedaría { $letters }. Es una letra
   *[other] solo quedarían { $letters }. Son { $n } letras
}, y { $wanted ->
    [one] hace falta una
   *[other] hacen falta { $wanted }
}.
if-it-appeared = Si { $letter } estuviera { $times } en el código
if-it-appeared-with = Ya tenemos { $others }. Si { $letter } estuviera { $times } en el código
why-same-count = La misma cuenta sirve para { $letters }.
why-none-missing = La fila { $row } tiene { $length } puntos: en ella están todas las letras del código.
why-none-missing-but = Pero no tiene { $letters }.
why-missing = La fila { $row } { $dots ->
    [0] no tiene ninguna
   *[other] tiene { $dots }
} de las { $length } letras del código: { $n ->
    [one] solo 1 está
   *[other] { $n } están
} fuera de esa fila.
why-missing-full = Ya sabemos { $n ->
    [one] cuál
   *[other] cuáles
}: { $letters }. No cabe ninguna otra letra de fuera de esa fila.
why-missing-capped = { $excess }, a la fila le { $n ->
    [one] faltaría más de una
   *[other] faltarían más de { $n }
}.
why-only-outside = Fuera de ella solo { $n ->
    [one] queda
   *[other] quedan
} { $letters }.
filled-dots = { $n ->
    [0] 0 puntos llenos
    [one] 1 punto lleno
   *[other] { $n } puntos llenos
}
any-dots = { $n ->
    [one] 1 punto
   *[other] { $n } puntos
}
a-filled-dot = un punto lleno
a-dot = un punto
row-has = la fila { $row } tiene { $dots }
row-has-some-taken = la fila { $row } tiene { $dots }, y { $letters } ya { $n ->
    [one] se lleva uno
   *[other] se llevan { $n }
}
why-one-peg-differs = Las filas { $rows } son iguales, menos en { $place }.
why-one-more-in-place = Ahí, la fila { $row } tiene { $gained } en vez de { $lost }, y gana un punto lleno más.
why-one-letter-differs = Las filas { $rows } solo se diferencian en una letra.
why-one-more-dot = La fila { $row } tiene { $gained } en vez de { $lost }, y gana un punto más.
why-share = Las filas { $rows } tienen en común { $shared }.
why-shared-at-most = { $row_has }, así que { $n ->
    [0] { $letters } no { $shared ->
        [one] da
       *[other] dan
    } ninguno
   *[other] { $shared ->
        [one] { $letters } da
       *[other] entre { $letters } dan
    } como mucho { $dots }
}.
why-rest-must-earn = Pero { $row_has }: { $n ->
    [one] su otra ficha, { $letters }, tiene
   *[other] sus otras fichas, { $letters }, tienen
} que dar al menos { $wanted }.
why-others-can-earn = de sus otras fichas, solo { $letters } { $n ->
    [one] puede
   *[other] pueden
} dar { $dot }
why-others-earn-at-most = { $n ->
    [one] Su otra ficha, { $letters }, solo puede dar 1.
   *[other] Sus otras fichas, { $letters }, solo pueden dar { $n }.
}
why-cannot-earn = { $letters } no { $n ->
    [one] puede
   *[other] pueden
} dar { $dot }
why-extra-copies = la fila no gana más puntos por repetir { $letters }
why-shared-at-least = { $n ->
    [one] Entonces, { $letters } tiene que dar { $dots }. También está en la fila { $row }, y allí da lo mismo.
   *[other] Entonces, entre { $letters } tienen que dar al menos { $dots }. También están en la fila { $row }, y allí dan lo mismo.
}
why-nothing-left = { $row_has }: no queda ninguno para { $letters }.
why-together = Juntas, las filas { $rows } tienen { $dots ->
    [one] 1 punto
   *[other] { $dots } puntos
}, y el código tiene { $length } letras.
why-known-in-neither = { $letters } { $n ->
    [one] está
   *[other] están
} en el código, pero en ninguna de las dos.
why-known-in-both = { $letters } { $n ->
    [one] está en el código, y da
   *[other] están en el código, y cada una da
} un punto en las dos filas.
why-counted-twice = { $n ->
    [one] Sobra 1 punto: al menos 1 letra se ha
   *[other] Sobran { $n } puntos: al menos { $n } letras se han
} contado dos veces, una en cada fila.
why-in-neither = Entre las dos tienen como mucho { $held } de esas letras. Al menos { $n } no { $n ->
    [one] está
   *[other] están
} en ninguna de las dos.
why-can-count-twice = { $n ->
    [0] ninguna letra puede dar un punto en las dos filas
    [one] solo { $letters } puede dar un punto en las dos filas
   *[other] solo { $letters } pueden dar un punto en las dos filas
}
why-only-in-both = Solo { $letters } { $n ->
    [one] está
   *[other] están
} en las dos filas.
why-only-in-neither = Solo { $letters } no { $n ->
    [one] está
   *[other] están
} en ninguna de las dos.
why-rows-hold-the-rest = Entonces, entre las dos tienen al menos { $held } de las letras del código. Ya no cabe otra que no esté en ninguna de las dos.
why-can-be-in-neither = { $n ->
    [0] de fuera de las dos filas no queda ninguna letra
    [one] de fuera de las dos filas solo queda { $letters }
   *[other] de fuera de las dos filas solo quedan { $letters }
}
why-no-dot-to-spare = Entonces, entre las dos tienen al menos { $held } letras distintas del código. No sobra ningún punto para que otra cuente en las dos filas.
explain-none = Contando, comparando o suponiendo, estas pistas aún no demuestran nada.
accuracy-of = Precisión: { $percent } %

## Puzzles and lessons

rules-puzzle =
    Los intentos ya están hechos, y solo un código encaja con todos sus puntos. Dedúcelo, colócalo y compruébalo.
    Si te equivocas, verás con qué fila no encaja. El entrenador te dice dónde mirar y, después, por qué.
    Acertar a la primera y sin ayuda da una estrella, y con cinco subes de nivel. Rendirse o equivocarse dos veces quita tres, y con dos fracasos sin estrellas bajas de nivel. Probar otro nivel no te quita nada.
progress-puzzle = { $n } { $n ->
    [one] respuesta
   *[other] respuestas
}
puzzle-wrong = { $answer } no encaja. { $why }
puzzle-right = { $answer } encaja con todas las pistas. ¡Resuelto!
puzzles = Enigmas
lessons = Lecciones
puzzles-solved = { $n ->
    [one] 1 resuelto
   *[other] { $n } resueltos
}
puzzle-one-fits = Solo encaja un código
puzzle-of-the-day = Enigma del día
puzzle-level = Nivel { $n } de { $of }
puzzle-top-level = El nivel más alto
puzzle-to-go = { $n ->
    [one] Te falta 1
   *[other] Te faltan { $n }
} para el nivel { $level }
puzzle-up-to = Pasas al nivel { $level }
puzzle-back-to = Ahora, el nivel { $level } para tomar impulso
puzzle-own-level = Solo es una prueba. Tu nivel es el { $level }.
puzzle-lost-advice = La próxima vez, pide una pista. El entrenador te dirá dónde mirar.
puzzle-solved = ¡Resuelto!
puzzle-next = Siguiente enigma
level-up = ¡Subes de nivel!
your-answer = Tu respuesta
answer-fits = Encaja con todas
answer-does-not-fit = No encaja
lesson-number = Lección { $n }
lesson-learnt = ¡Lección aprendida!
lessons-learnt = Lecciones aprendidas: { $n } de { $of }
exercise-of = Enigma { $n } de { $of }
missed-title = De tus partidas
missed-detail = Aquí ya podías deducir el código.
missed-solve = Resolver
missed-count = { $n ->
    [0] Si se te escapa un código que ya podías deducir, volverá aquí.
    [one] Una vez se te escapó un código que ya podías deducir.
   *[other] { $n } veces se te escapó un código que ya podías deducir.
}
missed-one = De una partida tuya
level-count = { $n } fichas · contar
level-compare = { $n } fichas · comparar
level-suppose = { $n } fichas · suponer
lesson-dots = Lee los puntos
lesson-cross-out = Tacha lo que no va
lesson-missing = ¿Qué falta?
lesson-in-place = ¿Cuál está en su lugar?
lesson-compare = Compara dos filas
lesson-suppose = ¿Y si…?
idea-dots = Punto lleno: una letra de esa fila está en su lugar. Punto hueco: una letra está en el código, pero va en otro lugar. Sin puntos: ninguna letra de esa fila está en el código.
idea-cross-out = En una fila sin puntos llenos, ninguna letra está en su lugar. Tacha esas casillas en tus notas y mira qué queda.
idea-missing = Los puntos de una fila dicen cuántas letras del código tiene. Las que faltan son letras que no están en esa fila.
idea-in-place = Un punto lleno no dice de qué ficha es. Usa las otras filas para descartar fichas. La que quede es la que está en su lugar.
idea-compare = Busca dos filas casi iguales. Si sus puntos son distintos, la causa está en las letras que cambian.
idea-suppose = ¿No sabes seguir? Supón que una letra va en un lugar y mira qué pasa. Si a una fila no le cuadran los puntos, tacha esa idea.

## Today

today = Hoy
daily-of = Partida del día, { $date }
with-help = con ayuda
daily-code = Código
daily-word = Palabra
daily-lost = Esta vez no
daily-code-won = Descifrado en { $n }
daily-word-won = { $n ->
    [0] Sin fallos
    [one] 1 fallo
   *[other] { $n } fallos
}
daily-puzzle-won = { $n ->
    [one] A la primera
   *[other] En { $n } intentos
}
days-in-a-row = { $n ->
    [0] Empieza una racha
    [one] Racha de 1 día
   *[other] { $n } días seguidos
}
today-count = Hoy: { $n } de { $of }
daily-new = Reto del día
back-to-today = Volver a Hoy

## Hangman

rules-hangman =
    Descubre la palabra letra a letra. Una letra acertada aparece en todos sus lugares, y una equivocada es un fallo. Con el sexto fallo, pierdes.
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
word-was = La palabra era { $word }.
letters = { $n } { $n ->
    [one] letra
   *[other] letras
}
hits = { $n } { $n ->
    [one] acierto
   *[other] aciertos
}
said-whole = La palabra entera, de una vez
hangman-advice = La próxima vez, empieza por letras frecuentes o pide una pista.
missed = fallos: { $tries }
not-a-letter = «{ $typed }» no es una letra. No cuenta como fallo.
already-tried = Ya has probado { $typed }. No cuenta como fallo.
words = { $n } { $n ->
    [one] palabra
   *[other] palabras
}
words-language = { $code ->
    [en] inglés
    [es] español
   *[other] { $name }
}
words-own = { $language }, lista propia { $tag }
words-named = { $name } ({ $language })

## Assignments

with-spelling = con ortografía
plan-no-words = Elige primero las palabras.
plan-too-many-words = Son { $n } palabras, y una tarea puede tener hasta { $most }.
plan-too-many-pupils = Son { $n } alumnos, y una tarea puede tener hasta { $most }.
arrived-new = La tarea «{ $name }» está lista.
arrived-corrected = «{ $name }» se ha sustituido por su versión corregida. Las palabras que no cambian conservan sus resultados.
arrived-same = La tarea «{ $name }» ya estaba aquí.
arrived-outdated = Ya hay aquí una versión más reciente de «{ $name }», y se conserva.
arrived-several = Hay { $n } tareas listas.
arrived-files = { $n ->
    [one] { $n } archivo
   *[other] { $n } archivos
}
arrived-refused = Tampoco se ha podido usar { $files }.
arrived-results = { $n ->
    [0] No hay resultados nuevos en { $files }.
    [one] Ha llegado { $n } resultado nuevo de { $files }.
   *[other] Han llegado { $n } resultados nuevos de { $files }.
}
mark-solved = Acertada
mark-helped = Con ayuda
mark-failed = Fallada
mark-unplayed = Sin jugar
mark-misspelt-as = { $mark }; escribió «{ $typed }»
misspellings = Faltas
sheet-pupils = Alumnos
sheet-words = Palabras
column-played = Jugadas
column-right = Bien
column-finished = Ha terminado
column-tried = La jugaron
column-failed = La fallaron
column-misspelt = La escribieron mal
column-typed = Escribió
cell-yes = Sí
cell-no = No
finished-count = { $n } de { $of } { $n ->
    [one] ha
   *[other] han
} terminado
failed-count = fallada por { $n } de { $of }
spelling-write = Escribe la palabra de memoria, con sus tildes.
spelling-right = ¡Bien escrita!
spelling-you-wrote = Has escrito
spelling-it-is = Se escribe
spelling = Ortografía
spelling-look = Mírala bien: ahora vas a escribirla.
spelling-check = Comprobar
spelling-wrong = Mira en qué se diferencian
cover-and-write = Taparla y escribirla
class = Clase
class-empty = Copia tu lista de clase, con un nombre en cada línea, y pégala aquí.
pupils = { $n ->
    [one] { $n } alumno
   *[other] { $n } alumnos
}
and-more = y { $n } más
paste-names = Pegar nombres
open-names = Abrir una lista de clase…
clipboard = Portapapeles
new-pupils = Añadir a la clase
names-advice = Desmarca lo que no sea un alumno.
names-shortened = Se han acortado los nombres de más de { $most } letras.
names-by-row = Cada línea es un nombre
names-by-first = Solo la primera columna
names-by-cell = Varios nombres por línea
name-here = { $name } (ya está)
name-alike = { $name } (¿ya está?)
add-pupils = Añadir { $n ->
    [one] { $n } alumno
   *[other] { $n } alumnos
}
assignment = Tarea
assignments = Tareas
assignments-empty = Una tarea es una lista de palabras que cada alumno juega una vez. Crea una y verás quién ha terminado y qué palabras cuestan más.
new-assignment = Nueva tarea
new-from-file = Nueva desde archivo…
correct-assignment = Modificar la tarea
assignment-name = Nombre de la tarea
file-short = Archivo…
folder-short = Carpeta…
lists-short = Listas
use-words = Usar estas palabras
assignment-easy = La pista se ve desde el principio.
assignment-normal = La pista se ve al pedir ayuda.
assignment-hard = Sin pista ni categoría.
assignment-for-anyone = Como aquí no hay una clase, podrá jugarla cualquiera que la abra.
ask-spelling = Ortografía: escribir de memoria
carry-names = Incluir los nombres en el archivo
nobody = Nadie
save-and-hand-out = Guardar y repartir…
hand-out = Repartir…
hand-in = Entregar resultados…
correct = Modificar
bring-files = Traer archivos…
bring-folder = Traer una carpeta…
bring-results = Traer resultados…
report = Informe
report-empty = Aquí todavía no la ha jugado nadie. Trae los resultados de los equipos de los alumnos.
n-of = { $n } de { $of }
have-finished = { $n ->
    [one] ha
   *[other] han
} terminado
hardest-words = Las que más cuestan
hardest-short = Más difíciles
nothing-missed = No se ha fallado ninguna palabra.
nothing-misspelt = No hay ninguna falta de ortografía.
mark-misspelt = Mal escrita
review-missed = Repasar las falladas
review-name = { $name } (repaso)
export-workbook = Exportar a Excel…
do-homework = Hacer la tarea
practising = práctica
next-word = Siguiente palabra
see-summary = Ver cómo ha ido
first-tries = Tu primer intento con cada palabra
you-wrote = Escribiste «{ $typed }»
summary-done = ¡Tarea terminada!
summary-right = { $n } de { $of } bien a la primera
summary-missed = { $n ->
    [one] Queda { $n } palabra
   *[other] Quedan { $n } palabras
} por practicar
summary-all-known = Ya te las sabes todas.
summary-more = Se han añadido más palabras.
practise-missed = Practicar las que fallé
teams = Equipos
teams-open = Equipos en el proyector
teams-detail = No cambia los resultados de nadie
teams-count = { $n } equipos
teams-end = Terminar
teams-resume = Seguir jugando
teams-attempts-left = { $n ->
    [one] Queda { $n } intento
   *[other] Quedan { $n } intentos
}
teams-found = ¡Esa es la palabra!
teams-not-found = Nadie la ha acertado
team-foxes = Zorros
team-owls = Búhos
team-penguins = Pingüinos
team-lions = Leones
team-won = ¡Ganan los { $name }!
your-turn = les toca
see-winner = Ver quién ha ganado
word-n-of = Palabra { $n } de { $of }
show-clues = Mostrar las pistas
full-screen = Pantalla completa
layout-lines = una palabra por línea
layout-columns = palabra { $mark } pista
layout-swapped = pista { $mark } palabra
layout-cells = palabra { $mark } palabra
layout-cards = palabra, pista; palabra, pista
layout-kvtml = KVTML
layout-table = columnas separadas por { $mark }
layout-clue-below = palabra y, debajo, su pista
layout-category-below = palabra, pista y categoría en tres líneas
layout-as-it-is = cada celda tal como está
layout-brackets = palabra (pista)
separator-tab = (tab.)
separator-space = (espacio)
separator-gap = (hueco)
lines-skipped = { $n } { $n ->
    [one] línea omitida
   *[other] líneas omitidas
}
skipped-line = Línea { $line } omitida. { $why }
skipped-more = Y { $n } más.
doubt-at-line = Línea { $line }: { $doubt }
doubt-dropped-row = «{ $text }» se ha leído como un título o una nota. ¿Es una palabra para jugar?
doubt-kept-row = «{ $text }» se ha leído como una palabra para jugar. ¿Es un título o una nota?
doubt-short-word = Las palabras llevan delante otra corta, como «{ $text }». ¿Hay que adivinarla también?
doubt-stray-symbol = «{ $text }» contiene «{ $symbol }». ¿Se escribe así?
doubt-encoding = Puede que «{ $text }» tenga caracteres incorrectos. ¿Se guardó el archivo con otra codificación?
doubt-parted = «{ $text }» se ha leído como dos palabras. ¿Es un solo nombre?
doubt-most-skipped = Se ha omitido al menos la mitad de las palabras. ¿Se están leyendo las columnas correctas?
doubt-all-words = Solo se ha leído como palabra la primera parte de cada fila. ¿Son todas palabras?
doubt-columns = Todo lo que hay en cada fila se ha leído como palabras. ¿Hay pistas entre ellas?
doubt-swapped = Se ha leído como palabra la primera parte de cada fila. ¿Es la segunda?
doubt-phrases = Cada línea se ha dividido en partes. ¿Es una sola frase?
doubt-has-clues = Cada línea se ha leído como una sola frase. ¿Es una palabra con su pista?
doubt-runs = Cada línea se ha leído como una sola frase. ¿Son varias palabras?
doubt-stacked = La línea que sigue a cada palabra se ha leído como su pista. ¿Es otra palabra?
doubt-unstacked = Todas las líneas se han leído como palabras. ¿Se alternan palabras y pistas?
doubt-json = Es un archivo JSON, que no tiene una forma fija para las listas. ¿Son estas las palabras?
doubt-other-sheets = Solo se ha leído la hoja «{ $sheet }». ¿Están las palabras en otra?

## Defending the Towers

rules-towers =
    Los orcos avanzan por los caminos hacia tus dos torres. Cada uno que llega le resta a la torre la vida que le queda. Mantén las dos en pie durante cuatro niveles.
    Un enano golpea a un orco en las 8 casillas que lo rodean y le quita 60. Un elfo dispara a todos los orcos a 3 pasos o menos y les quita 30. Los golpes críticos quitan 40 más. Los orcos tienen de 200 a 300 de vida.
    Un elfo que cubre 9 casillas de camino desde una curva puede quitarle 270 a cada orco que pasa, así que busca las curvas.
    Durante cada nivel se ofrecen refuerzos, que le cuestan resistencia a una torre.
rules-campaign =
    Resiste todas las oleadas para ganar el mapa y abrir el siguiente. Las mismas jugadas dan siempre la misma batalla.
    Un enano golpea a un enemigo en las 8 casillas que lo rodean y le quita 60. Un elfo dispara a todos a 3 pasos o menos y les quita 30. Contra los escuderos hacen falta enanos, y contra los enjambres, elfos.
    Entre oleadas eliges una cosa: reclutar por 50 de resistencia, mejorar o mover a un defensor, o reparar 200. Puedes deshacer hasta que empiece la oleada.
    Una vez por oleada, una descarga de flechas les quita 120 a todos los enemigos de nueve casillas.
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
towers-won = { $towers ->
    [one] ¡La torre resiste!
   *[other] ¡Las torres resisten!
}
towers-lost = Esta vez ganan los orcos
wrong-phase-mood = Primero responde a las preguntas de ánimo.
wrong-phase-placing = Primero coloca a tus defensores.
wrong-phase-offer = Primero elige algo, o sigue sin elegir.
wrong-phase-battle = Eso no se puede hacer ahora.
nothing-to-undo = No hay nada que deshacer.
bad-mood = Responde como en «mood 22 M D H 8 I P 2»: día del 1 al 30; M, T o N; y dos veces: D o I; E, H, P o G; horas de 0 a 12.
off-board = Esa casilla está fuera del tablero: las filas y columnas van de 0 a { $last }.
on-path = Nadie puede ponerse en el camino.
occupied = Ahí ya hay un defensor.
not-available-dwarf = Ahora no hay ningún enano que colocar.
not-available-elf = Ahora no hay ningún elfo que colocar.
too-costly = Eso derribaría una torre.
in-water = Nadie puede ponerse en el agua.
on-rock = Nadie puede ponerse sobre una roca.
no-defender = En esa casilla no hay ningún defensor.
fully-upgraded = Un defensor solo se puede mejorar dos veces.
nothing-to-repair = No hay nada que reparar.
volley-spent = Ya usaste la descarga de esta oleada.
no-target = La descarga no le daría a nadie.
cost-each = Le resta { $points } a { $towers ->
    [one] la torre
   *[other] cada torre
}
offer-detail = ¡Refuerzos! Elige uno y su casilla.
auto-choice = Elegir por mí
skip-offers = Saltar los refuerzos hasta que pase un orco
take-reinforcements = Acepta los refuerzos cuando lleguen.
resistance-left = { $n } de resistencia restante
best-before = Tu récord hasta ahora: { $score } puntos y { $reserve } de resistencia
retry-level = Reintentar el nivel { $n }
retry-unranked = Un reintento no se clasifica.
trial = Prueba: no cuenta
try-level = Probar nivel { $n }
back-to-editor = Volver al editor
goals-title = Una estrella por cada logro
goal-stand = Mantén { $towers ->
    [one] la torre
   *[other] las dos torres
} en pie
goal-keep = Conserva { $points } { $towers ->
    [one] de resistencia
   *[other] en cada torre
}
goal-none-through = No dejes pasar a nadie
goal-short-stand = Ganar
goal-short-keep = Conservar { $points }
goal-short-none-through = Nadie pasa
enemies-orc = { $n ->
    [one] { $n } orco
   *[other] { $n } orcos
}
enemies-runner = { $n ->
    [one] { $n } corredor
   *[other] { $n } corredores
}
enemies-shield = { $n ->
    [one] { $n } escudero
   *[other] { $n } escuderos
}
enemies-swarm = { $n ->
    [one] { $n } enjambre
   *[other] { $n } enjambres
}
enemies-troll = { $n ->
    [one] { $n } trol
   *[other] { $n } troles
}
enemy-one = { $kind ->
    [runner] Un corredor
    [shield] Un escudero
    [swarm] Un enjambre
    [troll] Un trol
   *[orc] Un orco
}
enemy-trait = { $kind ->
    [runner] Dos casillas por turno
    [shield] Paran flechas. Usa enanos
    [swarm] Esquivan hachas. Usa elfos
    [troll] Lento y muy resistente
   *[orc] Una casilla por turno
}
forecast-title = ¿Lograrán pasar?
forecast-life = { $kind ->
    [runner] Los corredores tienen { $life } de vida
    [shield] Los escuderos tienen { $life } de vida
    [swarm] Los enjambres tienen { $life } de vida
    [troll] Los troles tienen { $life } de vida
   *[orc] Los orcos tienen { $life } de vida
}
road-only = este camino
road-own = su camino
road-to = el camino a la Torre { $n }
forecast-takes = { $have }, y en { $road } pierden unos { $taken }.
forecast-takes-all = { $have }, y en { $road } la pierden toda.
forecast-takes-none = { $have }, y en { $road } no pierden nada.
prospect-safe = No debería pasar ninguno.
prospect-damaged = { $n ->
    [one] Pasaría { $n } y quitaría
   *[other] Pasarían { $n } y quitarían
} { $damage } de resistencia.
prospect-falls = Así como está, { $towers ->
    [one] la torre
   *[other] la Torre { $n }
} caerá.
gain-here = { $race ->
    [dwarf] Un enano aquí
   *[elf] Un elfo aquí
}
gain-one-more = { $race ->
    [dwarf] Un enano más, bien colocado,
   *[elf] Un elfo más, bien colocado,
}
gain-change = Este cambio
gain = { $what } les quitaría unos { $gain } más.
gain-not-enough = { $what } les quitaría unos { $gain } más. Aún no basta.
gain-rescues = { $what } les quitaría unos { $gain } más y salvaría la torre.
gain-saving = { $what } les quitaría unos { $gain } más y salvaría { $saving } de resistencia.
gain-none = { $what } no cambiaría nada.
gain-needless = Por ahora no hace falta más.
gain-worse = { $what } empeoraría las cosas.
defeat = { $towers ->
    [one] La torre
   *[other] La Torre { $tower }
} cayó porque { $n ->
    [one] llegó
   *[other] llegaron
} { $enemies } { $n ->
    [one] con
   *[other] con unos
} { $life } de vida.
defeat-idle = { $n ->
    [one] Un defensor estaba
   *[other] { $n } defensores estaban
} demasiado lejos del camino para luchar.
defeat-declined = Seguiste sin elegir { $n ->
    [one] una vez
   *[other] { $n } veces
}. Elige algo cuando la barra no esté llena.
defeat-needs-dwarves = Los enanos los frenan mejor. Pon más junto a su camino o mejora alguno.
defeat-needs-elves = Los elfos los frenan mejor. Pon más dentro de las curvas o mejora alguno.
defeat-needs-bends = Pon a los defensores dentro de las curvas, donde alcanzan más camino.
defeat-resigned = Te rendiste

## The campaign

campaign = Campaña
difficulty-map = Mapa { $n }
map-of = Mapa { $n } de { $of }
map-name = { $n ->
    [1] La primera guardia
    [2] El pedregal
    [3] La gran carrera
    [4] El lago Espejo
    [5] El vado estrecho
    [6] La bifurcación
    [7] El valle oscuro
    [8] Dos que defender
    [9] El puente del trol
    [10] La encrucijada
    [11] La torre en ruinas
   *[12] La última batalla
}
map-idea = { $n ->
    [1] Aprende a colocar defensores, a lanzar una descarga y a elegir entre oleadas.
    [2] Nadie puede ponerse sobre una roca, y las rocas llenan las mejores curvas. A veces mejorar vale más que reclutar.
    [3] Los corredores avanzan dos casillas por turno, así que cada defensor tiene la mitad de tiempo. Los de la oleada 6 son muy duros.
    [4] Nadie puede ponerse en el agua, pero las flechas la cruzan. Cuidado con los tres grandes orcos de la oleada 6.
    [5] Los escudos paran casi todas las flechas. Solo los enanos pueden con ellos.
    [6] El camino se divide. Las marcas rojas indican por dónde vendrá la próxima oleada.
    [7] Los murciélagos esquivan las hachas. Solo los elfos pueden con un enjambre. Guarda enanos para la oleada 6.
    [8] Dos torres, atacadas por turnos. Un defensor puede moverse adonde haga falta.
    [9] El trol es lento y tiene muchísima vida. Si llega, puede derribar la torre.
    [10] Atacan por dos caminos a la vez. Busca casillas que alcancen los dos.
    [11] Esta torre solo puede pagar dos reclutas, y casi no aguanta golpes.
   *[12] Tres caminos, dos torres y todos los enemigos que conoces.
}
map-locked = bloqueado
map-needs = Gana el mapa { $n } para abrir este.
waves = { $n } oleadas
wave-of = Oleada { $n } de { $of }
wave-cleared = Terminó la oleada { $n }.
waves-later = Después: { $waves }.
this-wave = Esta oleada
pack = { $enemies } con { $life } de vida
wave-if-now = Si viniera la oleada { $n }
retry-wave = Reintentar la oleada { $n }
gain-too-dear = { $what } les quitaría unos { $gain } más, y no salvaría más de lo que cuesta.
next-wave = Próxima oleada
next-map = Siguiente mapa
try-again = Repetir el mapa
watch-best = Ver tu mejor partida
campaign-won = ¡Has ganado la campaña!
stars-in-all = En total, { $stars }
ask-give-up-map = No cuenta como derrota, y puedes reintentar el mapa enseguida.
order-upgrade = Mejorar
order-relocate = Mover
order-repair = Reparar
order-volley = Descarga
choice-detail = Elige una cosa para seguir. Reclutar cuesta { $cost }; reparar suma { $repair }.
upgrade-detail = Elige un defensor. Los golpes de un enano ganan { $dwarf }, y los de un elfo, { $elf }.
relocate-from = Elige el defensor que quieres mover.
relocate-to = Ahora elige su nueva casilla.
volley-detail = Apunta a los enemigos. Cada uno bajo la descarga pierde { $damage }.
teach-place = Los orcos irán por este camino a tu torre. Haz clic en el aro para poner un defensor.
teach-races = Con la barra llena, no pasa ningún orco. Coloca uno más: prueba el otro tipo, abajo.
teach-start = Pulsa Empezar. Si un orco pasa, le resta su vida a la resistencia de la torre.
teach-volley = Una vez por oleada puedes lanzar una descarga de flechas. Pulsa Descarga y apunta a los orcos.
teach-volley-now = ¡Algunos van a pasar! Pulsa Descarga y apunta adonde haya más.
teach-choice = { $wave ->
    [2] Cada oleada es más fuerte, y antes puedes elegir una cosa. Prueba Mejorar: es gratis.
    [3] Pulsa una de las próximas oleadas para ver si lograría pasar.
    [4] Un enano o un elfo nuevo le cuesta resistencia a la torre. Reparar la devuelve.
    [5] Mover lleva a un defensor a un sitio mejor. Mira la barra mientras apuntas.
   *[other] ¡La última oleada! Asegúrate de que la barra esté llena.
}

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
watch = Ver la partida
watch-short = Ver
copy-result = Copiar resultado
copy = Copiar
check = Probar
play-named = Jugar: { $name }
save-recording = Guardar partida…
save-short = Guardar…
quit = Salir
more = Más…

## Notices and questions

notice-written = Guardado en { $file }
notice-kept = Se ha guardado «{ $name }».
notice-copied = Tu resultado está en el portapapeles, sin revelar la solución.
notice-nothing-to-paste = No hay texto en el portapapeles. Copia primero algunas palabras.
notice-late-choice = No se ha usado ese archivo, porque la pregunta ya se había cerrado. Vuelve a intentarlo.
notice-transfer-running = Espera a que termine la copia en curso, o cancélala.
exporting = Exportando la copia… { $percent } %
importing = Importando la copia… { $percent } %
ask-give-up = ¿Te rindes?
ask-give-up-detail = La partida contará como perdida. Si prefieres terminarla más tarde, basta con volver atrás: está guardada.
ask-give-up-yes = Me rindo
ask-help = ¿Quieres ayuda en esta partida?
ask-help-detail = Seguirá contando como ganada o perdida, pero no entrará en la clasificación.
ask-help-in-turn = Con ayuda, este turno vale la mitad de sus puntos en el duelo.
ask-help-today = Seguirá contando para tu racha, pero el resultado de hoy dirá que tuviste ayuda.
ask-help-in-puzzle = Seguirá contando como resuelto, pero no te dará una estrella.
ask-help-yes = Sí, ayúdame
ask-repeat = Es igual que el intento { $n }
ask-repeat-detail = Tendrá la misma respuesta y gastarás un intento.
ask-repeat-yes = Probarlo otra vez
ask-repeat-no = Cambiarlo
ask-end-match = ¿Terminar el duelo sin ganador?
ask-end-match-detail = A uno de los dos le falta su turno. Con un turno más, el resultado será justo.
ask-end-turn = ¿Terminar el duelo a mitad de un turno?
ask-end-turn-detail = { $name } aún está jugando. Esa partida contaría como perdida.
ask-delete-player = ¿Eliminar a { $name }?
ask-delete-player-detail = Sus resultados quedarán ocultos. Puedes deshacerlo desde la lista de jugadores.
ask-delete-player-yes = Eliminar
ask-merge = ¿Unir a { $other } con { $kept }?
ask-merge-detail = Pasarán a ser un solo jugador, { $kept }, con todos los resultados de ambos. No se puede deshacer.
ask-merge-yes = Unir
ask-help-in-task = En el informe se verá que tuviste ayuda con esta palabra.
ask-show-words = ¿Mostrar las palabras de «{ $name }»?
ask-show-words-detail = Esto es para el profesorado. Si eres alumno o alumna, haz la tarea desde el inicio.
ask-show-words-yes = Soy docente
ask-replace-assignment = ¿Reemplazar «{ $name }»?
ask-replace-assignment-detail = Ya hay una tarea con este nombre. Las palabras que estén en las dos conservarán sus resultados.
ask-delete-assignment-detail = Dejará de aparecer en este equipo. Si abres su archivo, volverá con sus resultados.
ask-leave-teams = ¿Dejar la partida por equipos?
ask-leave-teams-detail = El marcador no se guardará.
ask-leave-teams-yes = Salir
ask-delete = ¿Eliminar «{ $name }»?
ask-delete-detail = Las partidas ya jugadas conservan sus resultados y sus grabaciones.
ask-delete-yes = Eliminar
ask-unsaved = ¿Descartar los cambios?
ask-unsaved-detail = Todavía no se han guardado.
ask-unsaved-yes = Descartar
ask-reread = ¿Volver a leer la lista?
ask-reread-detail = Las palabras que has cambiado a mano volverán a quedar como en la tabla.
ask-reread-yes = Volver a leer
ask-overwrite = ¿Reemplazar { $name }?
ask-overwrite-detail = Ya existe un archivo con ese nombre.
ask-overwrite-yes = Reemplazar
ask-import = ¿Importar la copia «{ $name }»?
ask-import-detail = Sus jugadores, partidas y listas se unirán a los tuyos. Ninguna partida se cuenta dos veces.
ask-import-yes = Importar
cannot-save = Parte de tu progreso no está guardado
cannot-save-detail = Si sales ahora, se perderá. Soluciona el problema y vuelve a intentarlo.
cannot-save-quit = Salir sin guardar
cannot-save-retry = Reintentar
unfinished = Tienes una partida sin terminar
unfinished-detail = Si la abandonas, contará como perdida.
unfinished-replace = Abandonar y empezar otra
unfinished-choose = { $n } partidas…
started-at = Empezada el { $time }
file-open = Abrir un archivo
file-save = Guardar en un archivo
file-detail = Elígelo en el cuadro de diálogo del sistema o escribe aquí su ruta.
file-field = Ruta del archivo
file-empty = Primero escribe la ruta de un archivo.
file-name-paths = caminos.txt
file-name-config = configuracion.txt
file-name-backup = recreo-copia.ron
file-name-ranking = clasificacion.csv
file-name-tallies = todos.csv
file-title-open-recording = Abrir una grabación
file-title-save-recording = Guardar la grabación
file-title-save-ranking = Exportar la clasificación
file-title-save-tallies = Exportar los resultados de todos
file-title-import = Importar una copia de seguridad
file-title-export = Exportar una copia de seguridad
file-title-open-list = Abrir una lista de palabras
file-title-open-paths = Abrir un archivo de caminos
file-title-save-paths = Guardar los caminos
file-title-open-config = Abrir una configuración
file-title-save-config = Guardar la configuración
file-kind-recording = Grabaciones de Recreo
file-kind-backup = Copias de seguridad de Recreo
file-kind-table = Tablas CSV
file-kind-list = Listas de palabras
file-kind-names = Listas de clase
file-kind-assignment = Tareas de Recreo
file-kind-results = Tareas y resultados de Recreo
file-kind-workbook = Libros de Excel
file-name-results = { $name } - resultados - { $player }.recreo
file-title-open-names = Abrir una lista de clase
file-title-hand-out = Guardar la tarea para otros equipos
file-title-hand-in = Guardar los resultados de este equipo para entregarlos
file-title-bring = Traer tareas y resultados
file-title-save-report = Exportar el informe
file-kind-text = Archivos de texto
file-kind-any = Todos los archivos
play-number = Jugar un número de partida
number-detail = Con el mismo número y la misma configuración, todos juegan la misma partida. Cuenta en tus resultados, pero no en la clasificación.
number-field = Número de partida
two-players = Dos jugadores
match-detail = Por turnos: uno esconde un secreto y el otro lo descubre. Cuantos menos intentos, más puntos.
match-against = ¿Quién juega contra { $name }?
match-someone-new = O añade un jugador:
match-start = Empezar el duelo
match-round = Ronda { $n }
match-setting = { $setter } esconde el secreto. { $finder } lo descubre.
match-finding = { $finder } aún está buscando el secreto.
match-next = Esconder el secreto
match-go-on = Seguir con el duelo
match-end = Terminar el duelo
match-won = ¡Gana { $name }!
match-drawn = ¡Empate!
match-again = Otro duelo
match-resume = Duelo: { $first } – { $second }
match-set-code = { $name }, prepara un código
match-set-word = { $name }, escribe una palabra
match-look-away = ¡{ $name }, no vale mirar!
ready = Listo
match-shuffle = Elegir uno al azar
match-space = Espacio
secret-word = Palabra secreta
secret-clue = Una pista, si quieres

## Home, players and settings

home-greeting = ¿A qué jugamos, { $name }?
home-towers = 4 niveles · 1100 orcos
any-category = Cualquier categoría
not-played = Aún sin jugar
first-game-begun = En curso
welcome = ¡Hola! ¿Quién eres?
welcome-detail = Elige un animal. Escribe tu nombre ahora, o cámbialo después.
your-name = Nombre
players = Jugadores
who-is-playing = ¿Quién juega?
change-player = Cambiar el nombre o el animal
guide-offer = ¿Es tu primera vez?
guide-offer-detail = Aprende a jugar en un minuto.
guide-accept = Enséñame
guide-decline = No, gracias
draft = { $n ->
    [one] Trabajo sin guardar
   *[other] Trabajo sin guardar, 1 de { $n }
}
draft-restore = Retomarlo
draft-discard = Descartar
draft-list = Lista de palabras
draft-assignment = Tarea
draft-config = Configuración de las torres
draft-paths = Caminos de las torres
new-player = Escribe tu nombre para buscarlo o añadirlo
play-as = Soy { $name }
find-player = Busca un nombre
nobody-found = Todavía no hay nadie con ese nombre.
more-players = Y { $n } más. Escribe un nombre para buscarlo.
merge = Unir…
merge-with = ¿Quién es la misma persona que { $name }? Elige el nombre que se queda.
player-deleted = Se eliminó a { $name }
avatar-fox = Zorro
avatar-cat = Gato
avatar-bear = Oso
avatar-frog = Rana
avatar-owl = Búho
avatar-rabbit = Conejo
avatar-panda = Panda
avatar-penguin = Pingüino
avatar-pig = Cerdito
avatar-lion = León
avatar-koala = Koala
avatar-chick = Pollito
settings = Ajustes
settings-own = Para { $name }
settings-shared = Para todos
language = Idioma
language-name = Español
follow-system = Del sistema
theme = Tema
theme-light = Claro
theme-dark = Oscuro
text-size = Tamaño del texto
text-size-limited = El texto es todo lo grande que cabe en esta ventana. Agrándala para verlo mayor.
drawing = Dibujo
drawing-gallows = Marioneta
drawing-snowman = Muñeco de nieve
motion = Animaciones
motion-full = Completas
motion-reduced = Reducidas
your-data = Tus partidas
open-recording = Ver una grabación…
export-all = Exportar todo…
import-all = Importar una copia…
data-folder = Todo se guarda en { $folder }
about = Acerca de Recreo
about-version = Versión { $version }
about-detail = Recreo reúne tres juegos sin conexión y es software libre. Las torres siguen las reglas de un ejercicio de la Universidad de Buenos Aires. Estas son, en inglés, su licencia y las del trabajo en que se apoya.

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
second-guess = Arrastra fichas o copia una fila.
no-repeats = sin repetir letras
with-repeats = con letras repetidas
row-full = La fila está llena. Elige una ficha para cambiarla.
peg-swap = Pulsa otro lugar para moverla.
peg-hold = Fijar
peg-let-go = Soltar
peg-remove = Quitar
notes = Notas
notes-detail = En Notas, un clic es no y dos es sí.
notes-copies = veces
fill-in = Rellénamelas
notes-keys = Notas: las flechas mueven, Espacio marca, Intro vuelve.
fair-attempts = Para este tablero, lo justo son { $n } intentos.
fair-use = Usar { $n }
pairing-exact = La { $letter } está en su lugar: punto lleno.
pairing-misplaced = La { $letter } está, pero en otro lugar: punto hueco.
pairing-spare = Al código no le queda otra { $letter } para esta: sin punto.
pairing-absent = La { $letter } no está en el código: sin punto.
guide = Partida guiada
guide-open = El código suele estar tapado. Hoy está a la vista, para que veas cómo funcionan los puntos.
guide-first-guess = Pon A, B, C y D en la fila y pulsa Probar.
guide-dots = Sigue las líneas. Cada ficha que encuentra su pareja en el código gana un punto.
guide-all-misplaced = ¿Consigues cuatro puntos huecos? Usa las letras del código, pero cada una fuera de su lugar.
guide-order = ¡Muy bien! En una partida de verdad no hay líneas. Los puntos dicen cuántas, pero no cuáles.
guide-match-code = Ahora consigue cuatro puntos llenos, y ganas.
guide-done = ¡Lo descifraste!
guide-done-detail = Ahora el código estará tapado. Usa los puntos para descubrirlo.
guide-play = Jugar de verdad
guide-leave = Salir de la guía
tile-learn = Aprender
first-guess = Escribe, pulsa o arrastra { $length } letras.
legend-exact = Letra en su lugar
legend-misplaced = Letra en otro lugar
aids = Ayudas
thinking = Pensando…
hint-guess = Ver un intento
hint-answer = Ver la solución
hint-why = Explícamelo
hint-go-on = Sigue
hint-next = Otro paso
hint-back = ‹ Atrás
hint-wrong-note = Tienes una nota equivocada: dice que { $note }.
hint-wrong-note-later = Hacen falta unos pasos para ver por qué.
hint-note-mended = Ya he corregido tu nota.
hint-not-yet = Todavía no. { $why }
hint-solved = Tus notas ya tienen una letra segura en cada lugar. ¡Ese es el código!
hint-no-clues = Aún no hay nada que deducir. Haz un intento, y sus puntos serán tu primera pista.
hint-exhausted = Con estas filas no veo nada más que sea fácil de deducir. Haz otro intento.
hint-filled-in = He marcado todo lo que se puede saber contando. Las notas nuevas están en dorado.
hint-nothing-to-fill = Contando no sale nada que no esté ya en tus notas.
hint-only-code = Solo un código encaja con todas las filas. Ya lo tienes puesto.
supposing = Suponiendo que { $facts }
hint-in-row = El intento del entrenador está en tu fila. Podría ser el código.
hint-probe-in-row = El intento del entrenador está en tu fila. Es una prueba: no puede ser el código, pero te dirá mucho.
codes-possible = Códigos aún posibles
column-codes-left = Quedan
column-coach = Entrenador
guess-number = Intento { $n }
review-empty = Esta partida no tiene intentos que analizar. ¡Juega otra!
try-from-here = Reintentar desde aquí
trying-again = Otra oportunidad. El código puede ser otro que también encaje con las filas ya jugadas.
codes-listed = { $n ->
    [one] El único código que quedó: { $codes }
   *[other] Los { $n } códigos que quedaron: { $codes }
}
split-yours = Tú
split-worst = Como mucho, { $n }
split-key = Una barra por cada respuesta posible: cuanto más baja, mejor. La dorada es la que te salió.
solver = Descifro tu código
solver-board = { $length } de { $letters } letras
solver-start = Piensa un código de { $length } letras, de la A a la { $last }, y dime cuánto me acerco.
solver-ask = ¿Cuánto me acerco con este?
solver-probe = Este es solo para saber más. ¿Cuánto me acerco?
solver-done = ¡Lo descifré en { $n } { $n ->
    [one] intento
   *[other] intentos
}!
solver-contradiction = Ningún código encaja con todas esas respuestas.
solver-impossible = Ningún intento puede tener esa respuesta. Vuelve a contar.
solver-answer = Respuesta al intento { $n }
solver-confirm = Responder
solver-correct = Corregir
solver-restart = Empezar de nuevo
solver-suspects = { $n ->
    [0] Hay al menos dos equivocadas. Enséñame tu código y las buscaré.
    [one] El error puede estar en la fila { $rows }. Elígela y corrígela.
   *[other] El error puede estar en una de las filas { $rows }. Elígela y corrígela.
}
solver-needs-repeats = Encajarían si tu código repite alguna letra, pero en este tablero no se repiten.
solver-allow-repeats = Mi código repite letras
solver-count-repeats = Cuidado con las letras repetidas: cada letra de tu código da un punto como mucho.
solver-miscounted = Casi. Vuelve a contar:
solver-wrong = { $n ->
    [one] La respuesta de la fila { $rows } no encaja
   *[other] Las respuestas de las filas { $rows } no encajan
} con tu código.
solver-lay-out = Colocar mi código
solver-change-code = Cambiar mi código
solver-your-code = Tu código
solver-laying = Coloca aquí tu código, y servirá para comprobar cada una de tus respuestas. No haré trampa: solo me guío por lo que respondas.
solver-in-head = Prefiero recordarlo
label-in-place = En su lugar
label-misplaced = En otro lugar

## Hangman and word lists

say-word = Decir la palabra
say = Decir
whole-word = La palabra entera
topics = Categorías y mis listas
tile-words = Palabras
tile-new-list = Nueva lista
tile-new-list-detail = Con tus palabras
tile-editors = Editores
tile-editors-detail = Caminos, reglas
categories = Categorías
learning-sets = Primeras palabras y ortografía
my-lists = Mis listas
paste = Pegar
type-list = Escribir una lista
lists-empty = Juega con tus propias palabras: abre un archivo de texto o una hoja de cálculo, suéltalo en esta ventana o pega una lista.
pasted-list = Mi lista
word-list = Lista de palabras
list-name = Nombre de la lista
save-and-play = Guardar y jugar
list-table = Tabla
list-table-doubts = Tabla · { $n } { $n ->
    [one] duda
   *[other] dudas
}
next-doubt = Siguiente ({ $place } de { $n })
show-doubt = Ver
table-advice = Se jugará con las filas marcadas. Puedes elegir qué hay en cada columna.
pick-cut = Leer como: { $cut }
pick-sheet = Hoja: { $sheet }
add-sheet = Añadir también «{ $sheet }»
pick-encoding = Codificación: { $encoding }
encoding-western = Occidental
encoding-central = Centroeuropea
encoding-cyrillic = Cirílica
encoding-greek = Griega
encoding-turkish = Turca
role-word = Palabra
role-clue = Pista
role-category = Categoría
role-ignored = No se usa
role-title = Título
role-header = Encabezado
role-skipped = Omitida
all-columns-words = Todas las columnas son palabras
column-number = Columna { $n }:
earlier-columns = Columnas anteriores
later-columns = Columnas siguientes
rows-unshown = { $n ->
    [one] Hay 1 fila más, que se lee
   *[other] Hay { $n } filas más, que se leen
} del mismo modo.
label-column-role = Columna { $n }: { $role }
label-row = Línea { $line }: { $text }
label-row-role = Línea { $line }: { $role }
row-fault = Fila { $row }: { $why }
row-repeated = Fila { $row }: La palabra ya está en la fila { $first }, con otra pista. Quita una de las dos.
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
offer-title = Llegan refuerzos
reach-dwarf = Un enano le quita 60 a un enemigo vecino
reach-elf = Un elfo quita 30 a todos hasta 3 pasos de él
place-detail = Elige una casilla: { $n ->
    [one] queda { $n }
   *[other] quedan { $n }
}.
place-left = { $n ->
    [one] Queda { $n }
   *[other] Quedan { $n }
}.
auto-rest = Colocar el resto por mí
offer-skip = Seguir sin elegir
offer-in = Refuerzos dentro de { $n } { $n ->
    [one] orco
   *[other] orcos
}
no-more-offers = No hay más refuerzos en este nivel
level-cleared = ¡Nivel { $n } superado!
level-damage = { $killed ->
    [one] { $killed } enemigo vencido
   *[other] { $killed } enemigos vencidos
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
accuracy = Precisión
accuracy-detail = Cuánto se acercan tus intentos a los del entrenador, sin contar la suerte
chart-puzzle = Respuestas
mean-puzzle = respuestas por enigma
records-empty = Termina una partida en esta dificultad y aparecerá aquí.
ranking = Clasificación
past-games = Partidas
everyone = Todos
column-score = Puntos
column-time = Tiempo
column-odds = Fallo/crítico
column-reserve = Resistencia
ties-by-reserve = Los empates se deciden por la resistencia restante.
column-date = Fecha
column-name = Nombre
column-mean = Media
column-games = Partidas
column-all-games = Todos los juegos
column-won = { $name }: ganadas
column-lost = { $name }: perdidas
by-player = La mejor de cada uno
all-games = en total
by-form = Media de las últimas { $n }
export-csv = Exportar CSV…
other-ranking = Variante { $n } de { $count } ›
replay = Partida grabada
replay-play = Ver

## Help. Each line of a keys phrase is a key, a colon, and what it does.

keys = Teclas
keys-everywhere =
    Tab, flechas: Moverse entre los botones
    Intro: Pulsar el botón marcado
    Esc: Volver
    Re Pág, Av Pág: Desplazarse
    Ctrl +, Ctrl −, Ctrl 0: Tamaño del texto
    Ctrl M: Activar o silenciar el sonido
    Ctrl Q: Salir
    F1: Esta ayuda
    F11: Pantalla completa
rules-recreo =
    Elige un juego y una dificultad, y pulsa Jugar. Cada jugada se guarda, así que puedes cerrar la ventana cuando quieras y seguir más tarde.
    Dos jugadores es un duelo en este equipo. En Más… hay números de partida para toda una clase. Haz clic en tu nombre para cambiar de jugador, de nombre o de animal.
    En Hoy hay un código, un enigma y una palabra iguales para todo el mundo. Cuenta tu primer intento, y basta terminar uno para seguir la racha.
    Pulsa F1 dentro de un juego para ver sus reglas.
keys-recreo = Intro, en el inicio: Jugar a Rompe Códigos
rules-match =
    En cada ronda, cada jugador esconde un código o una palabra y descubre el del otro. Los puntos son los de una partida normal, o la mitad si se pide ayuda, y se van sumando.
    Se juegan las rondas que hagan falta, hasta terminar el duelo. La dificultad es la que estaba elegida en el inicio al empezar.
    El duelo se guarda y no toca tus otras partidas. Cada turno cuenta como ganado o perdido para quien lo juega, y no entra en la clasificación.
rules-class =
    Pega tu lista de clase, crea una tarea y reparte su archivo. Se abre con doble clic en cualquier equipo, y cada alumno la encuentra en el inicio.
    Cuando terminen, pulsa Entregar resultados en cada equipo y trae aquí esos archivos o toda su carpeta. Traer uno dos veces no cambia nada.
    En el informe cuenta el primer intento. Una palabra cuenta como difícil si se falla o se escribe mal. Al modificar una tarea se conservan los resultados de las palabras que no cambian.
keys-class =
    Ctrl V: Pegar nombres, o las palabras de una tarea
    Flechas, Inicio, Fin: Moverse por el informe
rules-assignment =
    Juegas cada palabra una vez. Puedes parar cuando quieras y seguir más tarde desde el inicio.
    Si lleva ortografía, después se tapa la palabra y la escribes tú. Las tildes cuentan, y las mayúsculas no.
    Al final puedes practicar las palabras que hayas fallado.
rules-teams =
    Los equipos se turnan para probar una letra o la palabra entera. Cada letra descubierta vale un punto, y terminar la palabra, { $bonus } más.
    Con seis fallos entre todos, se muestra la palabra. No se guarda nada, ni cambian los resultados de nadie.
keys-teams =
    Letras: Probar una letra
    Intro: Decir la palabra entera, o seguir
keys-codebreaker =
    Letras: Llenar la fila
    Intro: Probar
    Retroceso, Supr: Borrar una ficha o la fila
    Izquierda, derecha: Elegir la ficha que cambiar
    Mayús e izquierda, derecha: Intercambiarla con la de al lado
    Arriba, abajo: Copiar una fila anterior
    Punto, o clic derecho en ella: Fijar una ficha para el siguiente intento
    Guion: Las notas, donde Espacio marca un lugar y cada letra se marca con su tecla
    Interrogación: Pista, y cada parte siguiente
    Menor que: Una parte atrás en una pista
    Exclamación: El intento del entrenador
    Más: Rellenar las notas
rules-repeats = En este tablero, las letras pueden repetirse. Cada ficha del código se empareja como mucho con una de tu intento, y primero van las que están en su lugar. La última línea de las notas dice cuántas veces aparece cada letra: 0–1 es una vez como mucho, y 2+ es dos veces o más.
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
keys-campaign =
    Flechas, Intro: Elegir una casilla y actuar en ella
    1, 2: Enano, elfo
    3, 4, 5: Mejorar, mover, reparar
    V: Apuntar la descarga
    Retroceso: Deshacer
    A, N: Elegir por mí, seguir sin elegir
    Espacio: Empezar o pausar
    Punto: Un turno
    Más, menos: Velocidad
rules-review =
    Cada fila muestra cuántos códigos encajaban aún con todas tus pistas tras ese intento, y cómo se compara con el del entrenador.
    Pasar de 360 códigos a 24 es un gran paso. Un sondeo es un intento que no puede ser el código, pero dice mucho. Las cifras con ≈ son estimaciones.
    La precisión mide cuánto se acercaron tus intentos a los del entrenador, con lo que sabías. La buena o mala suerte no la cambia.
    Reintentar desde aquí empieza una partida sin clasificar con las filas anteriores a esta. Si con ellas encajan otros códigos, esconde uno de esos.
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
    Recreo lee texto, CSV, hojas de Excel y LibreOffice, Markdown, exportaciones de texto de Anki y Quizlet, y KVTML, de hasta 20 MB. Nunca modifica tu archivo.
    La tabla muestra cómo se ha leído el archivo y pregunta lo que no está claro. Elige qué hay en cada columna y desmarca las filas que no sean palabras.
keys-lists =
    Ctrl V: Pegar una lista
    Intro, en una fila: Fila siguiente
    Punto y coma, tras una palabra: Su pista y su categoría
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
    Toda partida terminada cuenta como ganada o perdida. Solo entran en la clasificación las partidas jugadas sin ayuda, sin número de partida y sin secreto elegido, y cada configuración tiene la suya.
    Rompe Códigos da los intentos restantes más uno: ganar en el intento 4 de 10 da 7 puntos. El Ahorcado da los fallos restantes. En un empate gana la partida más rápida.
    En las torres, las cifras junto a los puntos son los porcentajes de fallo y de crítico de enanos y elfos.
keys-records =
    Espacio, al ver una partida: Ver o pausar
    Izquierda, derecha: Un paso
    Arriba, abajo: Una décima parte
    Más, menos: Velocidad

## Words for what is drawn, and for what a move made happen. A screen reader speaks these.

label-back = Volver
label-help = Ayuda
label-play = Jugar: { $name }
label-other-ways = Más formas de jugar: { $name }
label-less = { $name }: restar uno
label-more = { $name }: sumar uno
label-step = Paso { $n } de { $steps }
label-step-back = Un paso atrás
label-step-forward = Un paso adelante
label-blank = hueco
label-drawing = El dibujo, con { $used } de { $allowed } fallos
label-puppet-free = La marioneta se ha soltado y salta de alegría
label-snowman-whole = El muñeco de nieve vuelve a estar entero y lo celebra
label-confetti = Confeti
label-star = Estrella
label-stars = { $n } de { $of } estrellas
label-goal-starred = { $goal }: con estrella
label-goal-unstarred = { $goal }: sin estrella
label-sound-on = Sonido activado. Silenciar
label-sound-off = Sonido silenciado. Activar
label-change-player = Editar a { $name }
label-difficulty = Dificultad de { $name }
label-speed = Velocidad
label-watch = Ver la partida del { $date }, con puntuación { $score }
label-running = La batalla avanza, a velocidad { $speed }
label-paused = En pausa en el turno { $n }
label-aim-keys = Elige una casilla con las flechas y pulsa Intro.
label-streak = Racha: { $n }. Mejor: { $best }
label-path-ends = Un camino empieza en cualquier casilla, y en la última queda la torre.
label-earlier-rows = Mostrar las filas anteriores
label-later-rows = Mostrar las filas siguientes
label-earlier-columns = Mostrar las columnas anteriores
label-later-columns = Mostrar las columnas siguientes
picture-codebreaker = Un código tapado y dos filas de fichas con letras
picture-hangman = Una palabra a la que le falta una letra
picture-word = SOL
label-unused-row = Intento { $n }: sin usar
label-typed-row = Intento { $n }, en curso: { $letters }
label-own-row = Tu fila: { $letters }
label-held = { $letter } fijada
label-cursor = Lugar { $n }: { $there }
label-placed = Letras colocadas: { $n } de { $of }
label-breaks-rule = Eso no cumple la regla: { $rule }
label-code = El código: { $letters }
label-code-covered = El código, tapado
label-columns = Lugares del 1 al { $n }
label-no-dot = Sin punto
label-crossed-out = { $letter }, tachada
label-filled-dot = Punto relleno
label-hollow-dot = Punto vacío
label-copy-row = Copiar el intento { $n }
label-note = { $letter } en el lugar { $n }: { $mark }
label-note-yes = sí
label-note-no = no
label-note-open = sin marcar
label-note-letter = Nota sobre la { $letter }: sin marcar
label-note-present = La { $letter } está en el código
label-note-copies = Veces que sale la { $letter }: de { $fewest } a { $most }
event-scored = Intento { $n }: { $letters }. { $exact }, { $misplaced }.
label-word = La palabra: { $letters }
label-space = espacio
label-hit = { $letter }, está en la palabra
label-miss = { $letter }, no está en la palabra
label-cell = { $column }, fila { $n }
label-remove-row = Quitar la fila { $n }
event-letter-found = La { $letter } aparece { $n ->
    [one] una vez
   *[other] { $n } veces
}.
event-letter-missed = La { $letter } no está en la palabra.
event-word-found = Sí, la palabra es { $word }.
event-word-missed = No, la palabra no es { $word }.
picture-towers = Un enano y un elfo defienden una torre de dos orcos
label-battlefield = El campo de batalla, con { $defenders ->
    [one] { $defenders } defensor
   *[other] { $defenders } defensores
} y { $orcs ->
    [one] { $orcs } enemigo
   *[other] { $orcs } enemigos
}
label-path-board = Nivel { $level }: fila { $row }, columna { $column }.
label-field-of = { $count ->
    [one] { $name }
   *[other] { $name }, campo { $n } de { $count }
}
event-placed = { $race } colocado en la fila { $row }, columna { $column }.
event-withdrawn = { $race } retirado.
label-land = El paisaje
label-place = Fila { $row }, columna { $column }
label-press-cell = Dar la orden aquí. { $cell }
label-good-post = Un buen puesto. { $cell }
label-road = Camino { $n }, hacia la torre { $tower }, con sus curvas. { $corners }
label-enemy = { $one }, con { $life } de vida
label-grass = hierba. Camino al alcance: { $dwarf } para un enano, { $elf } para un elfo
label-road-cell = camino
label-water = agua
label-rock = roca
event-choice-undone = Elección deshecha.
event-upgraded = { $race } mejorado.
event-relocated = { $race } movido a la fila { $row }, columna { $column }.
event-repaired = Reparación hecha.
event-fell = { $one } cae.
event-breached = { $one } le quita { $damage } a la Torre { $tower }.

## Files

error-at = { $file }, línea { $line }: { $cause }
cause-unreadable = No se puede leer: { $why }.
cause-unwritable = No se puede guardar: { $why }.
refused-missing = no existe ese archivo o carpeta
refused-denied = no hay permiso
refused-full = el disco está lleno
refused-read-only = el disco es de solo lectura
refused-folder = es una carpeta
refused-not-folder = parte de su ruta no es una carpeta
cause-too-large = Supera el límite de { $megabytes } MB.
cause-newer = Es de una versión más nueva de Recreo y no se ha modificado. Actualiza Recreo para usarlo.
cause-damaged = Está dañado.
cause-set-aside = No se pudo interpretar y se ha conservado como { $name }.
cause-rebuilt = El historial se ha reconstruido a partir de los demás archivos.
cause-recounted = Una versión anterior de Recreo contó algunas partidas dos veces. Se han corregido los totales, y el archivo antiguo se ha conservado como { $name }.
cause-completed = Le faltaban partidas terminadas que sí estaban en los demás archivos, como puede pasar tras una sincronización. Ya se han añadido.
cause-cut-short = Le falta el final, como pasa cuando se interrumpe una copia, así que no se ha importado nada. Vuelve a copiarlo.
cause-edited = Ha cambiado desde que se exportó. Como todas sus partidas son válidas, se ha importado tal como está.
cause-deletes-player = { $name } se eliminó en otra copia de los datos, así que aquí tampoco aparece ya. Puedes deshacerlo en Jugadores.
cause-renames-player = { $old } cambió de nombre en otra copia de los datos, así que aquí también se llama { $new }.
cause-unproven-tallies = Sus totales cuentan más partidas que las que tiene guardadas. Se han conservado, pero si una versión anterior de Recreo contó algunas dos veces, son demasiado altos.
cause-busy = Esa partida está abierta en otra copia de Recreo.
cause-already-finished = Esa partida ya se terminó en otra ventana. La encontrarás en Resultados.
cause-in-data-folder = Es uno de los archivos en los que Recreo guarda tus datos. Elige otro nombre u otra carpeta.
cause-is-input = Esta orden también lo lee, y lo sobrescribiría. Elige otro nombre.
cause-nothing-to-export = Se ha dejado como estaba, porque en la carpeta de datos { $folder } no hay partidas ni listas que copiar.
cause-holds-lost-games = Se ha dejado como estaba, porque contiene partidas que se han perdido en la carpeta de datos. Impórtalo primero para recuperarlas, o exporta con otro nombre.
cause-empty-folder = En esta carpeta de datos no hay partidas ni listas, así que la copia está vacía.
cause-incomplete-export = No se ha escrito nada, porque la copia quedaría incompleta. { $fault }
cause-cancelled = Cancelado. No ha cambiado nada.
cause-internal = Un fallo de Recreo interrumpió su trabajo con estos archivos. Puede que tu última acción no se haya guardado: repítela o reinicia Recreo.
cause-not-recording = No es una grabación de Recreo. Las grabaciones de la versión en C no se pueden leer.
cause-not-backup = No es una copia de seguridad de Recreo, ni una tarea, ni un archivo de resultados.
cause-not-assignment = No es una tarea de Recreo ni un archivo de resultados.
cause-tampered = Está dañado, incompleto o editado, así que no se ha usado nada de él. Vuelve a guardarlo o a copiarlo.
cause-no-assignments = En esta carpeta no hay tareas ni archivos de resultados.
cause-no-replay = Esta partida no se puede ver aquí: en este equipo está su resultado, pero no sus jugadas.
cause-no-names = No tiene nombres. Pon uno en cada línea.
cause-too-many-names = Tiene más de { $most } nombres. Añade las clases de una en una.
cause-illegal-deal = Se ha editado y la partida es ilegal: con esa configuración no pudo empezar así.
cause-illegal-move = Se ha editado y la partida es ilegal: la jugada { $number } rompe las reglas.
cause-altered = Se ha editado o está dañado: sus jugadas no llevan al resultado grabado.
cause-settings = Debe tener la forma (format: 1, length: 4, letters: 6, attempts: 10, repeats: false). Mientras tanto se usa Normal.
cause-board = { $key }: { $why } Se usa Normal hasta que se corrija.
cause-workbook = Es una hoja de cálculo o un archivo comprimido, no texto. En Excel o LibreOffice, elige Guardar como, luego CSV, y abre ese archivo.
cause-not-text = No es un archivo de texto. En el programa con que se hizo, elige Guardar como, y luego CSV o texto sin formato.
cause-no-words = No hay ninguna palabra para jugar. Pon una palabra en cada línea.
cause-not-kvtml = No es un vocabulario KVTML 2 que Recreo pueda leer.
cause-document = Es { $kind ->
    [word] un documento de Word
    [writer] un documento de LibreOffice Writer
    [rtf] un documento RTF
   *[pdf] un PDF
}. Ábrelo, copia sus palabras y pégalas en «Categorías y mis listas», en el Ahorcado.
cause-old-workbook = Es un libro de Excel antiguo o tiene contraseña. Guárdalo como .xlsx o CSV, sin contraseña, y abre ese archivo.
cause-not-workbook = Es una hoja de cálculo dañada o un archivo comprimido de otro tipo. En Excel o LibreOffice, guárdalo como .xlsx o CSV y abre ese archivo.
cause-swells = Descomprimido supera el límite de { $megabytes } MB. Copia sus palabras en una hoja de cálculo nueva.
cause-too-much = Tiene demasiadas filas o celdas para ser una lista de palabras. Divídelo en listas más pequeñas.
cause-default-config = No existe, así que se usa la configuración predeterminada.
cause-empty-config = El archivo está vacío o solo tiene comentarios, así que se usa la configuración por defecto.
cause-generated-levels = Los niveles que no están en el archivo tendrán caminos generados: { $levels }.
config-pause = «{ $typed }» no es una pausa válida: usa de 0 a 60 segundos.
config-unknown-key = «{ $key }» no es una de las nueve claves.
config-count = { $key } lleva { $expected } valores, no { $given }.
config-not-a-pair = «{ $typed }» no tiene la forma CLAVE=valores.
config-repeated = { $key } ya tiene otro valor en la línea { $line }.
route-too-short = Un camino necesita al menos 2 casillas.
route-too-long = Un camino puede tener 200 casillas como máximo.
route-jump = El camino salta de { $from } a { $to }: cada casilla debe estar junto a la anterior.
route-count = El nivel { $level } necesita exactamente { $n } { $n ->
    [one] camino
   *[other] caminos
}.
route-unknown = «{ $typed }» no es NIVEL=n, CAMINO=k ni fila;columna.
route-bad-level = NIVEL va de 1 a 4.
route-bad-path = CAMINO es 1 o 2.
route-misplaced = Primero va NIVEL=n, luego CAMINO=k y después las casillas.
route-repeated = Este nivel ya tiene ese camino.
route-empty = No hay ningún camino en ningún nivel.

## What people type

number-empty = Escribe un número de { $min } a { $max }.
number-out-of-range = { $typed } está fuera de rango: usa de { $min } a { $max }.
number-not-whole = «{ $typed }» no es un número entero: usa cifras, de { $min } a { $max }.
too-few-letters = { $letters } letras son pocas para un código de { $length }: usa de { $length } a 26.
bad-game-number = El número de partida es un número entero, como 48213.
bad-date = Eso no es una fecha. Escribe el año, el mes y el día, como en 2027-01-31.
name-empty = Primero escribe un nombre.
name-too-long = Un nombre puede tener 40 caracteres como máximo.
name-control = Un nombre no puede llevar caracteres de control.
name-taken = Ya hay alguien con ese nombre.
word-no-letter = No hay ninguna letra que adivinar.
word-too-long = Una palabra puede tener 60 caracteres como máximo.
word-control = Una palabra no puede llevar caracteres de control.
word-repeated = La palabra ya está en la línea { $line }.

## The window itself

no-display = No hay ninguna pantalla donde abrir la ventana. Para jugar en la terminal: { $command }
no-window = No se puede abrir la ventana: falta la pantalla o una biblioteca de ventanas ({ $detail }). Para jugar en la terminal: recreo play codebreaker --text

## Help

help-usage = Uso
help-commands = Comandos
help-arguments = Argumentos
help-options = Opciones
command-recreo = Rompe Códigos, Ahorcado y Defendiendo las Torres. Sin comando, abre la ventana.
command-play = Empieza una partida en la ventana, o en la terminal con --text o --json
command-stats = Muestra las partidas ganadas y perdidas
command-ranking = Muestra la clasificación de una configuración
command-replay = Reproduce una grabación
command-open = Abre en la ventana una grabación, una copia de seguridad, una lista de palabras, una configuración o un archivo de caminos
command-export = Guarda todo en un archivo de copia de seguridad
command-import = Incorpora una copia de seguridad, una tarea o sus resultados
command-assignment = Reparte palabras a una clase y muestra cómo le va
command-assignment-make = Guarda una tarea y escribe su archivo para otros equipos
command-assignment-results = Escribe los resultados de una tarea, y nada más sobre nadie
command-assignment-report = Muestra alumnos y palabras, según el primer intento
command-assignment-list = Enumera las tareas
argument-assignment = El nombre de la tarea
argument-words = El archivo de una lista de palabras, o el nombre de una lista guardada o de una categoría
argument-import = Archivos, o carpetas con tareas y resultados
option-assignment = Juega la siguiente palabra de esta tarea
option-spelling = Después de cada palabra, pide escribirla de memoria
option-names = Incluye en el archivo los nombres de los jugadores de esta carpeta
option-xlsx = Lo escribe como libro de Excel
command-words = Comprueba, importa y enumera las listas de palabras del Ahorcado
command-check = Lee una lista de palabras sin guardarla
command-words-import = Guarda una lista de palabras
command-list = Enumera las categorías
command-hint = Da el siguiente intento del entrenador a partir de unas pistas
command-explain = Explica, paso a paso, lo que demuestran unas pistas
command-review = Da el análisis del entrenador de una partida grabada de Rompe Códigos
command-solve = Juega una estrategia contra todos los códigos, o contra algunos al azar
command-puzzle = Muestra un enigma: pistas con las que solo encaja un código
command-campaign = Muestra las estrellas de un jugador en cada mapa de la campaña
command-daily = Muestra los números de las partidas del día
command-jugar = Juega a Defendiendo las Torres, como en la versión en C
command-crear-camino = Crea un archivo de caminos, en el editor o en la terminal
command-crear-configuracion = Crea un archivo de configuración, en el formulario o en la terminal
command-poneme-la-repe = Reproduce una grabación, como en la versión en C
command-generate = Imprime la página del manual, las licencias o el autocompletado de un intérprete de comandos
argument-file = El archivo
argument-game = { $others } o { $last }
argument-clues = Cada intento con su respuesta, como ABCD=2,1
argument-ranking = Un juego; o, para las torres, cuántos listar y el archivo de configuración
argument-jugar = El archivo de configuración y el archivo donde grabar
argument-repe = La grabación y los segundos de pausa por paso
argument-what = man, notices, bash, zsh, fish o powershell
option-help = Muestra esta ayuda
option-version = Muestra la versión
option-data-dir = Guarda todo en esta carpeta (también RECREO_DATA_DIR)
option-lang = El idioma
option-player = Quién juega; al jugar, se crea si no existe
option-difficulty = easy, normal o hard; en Rompe Códigos, también expert
option-seed = El número de partida, que fija el azar; con --games, fija los códigos
option-level = El nivel del enigma, de 1 a 6
option-map = El mapa de la campaña, de 1 a 12
option-questions = Pregunta en la terminal, sin abrir la ventana
option-date = El día, si no es hoy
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
option-best = Muestra a cada jugador una sola vez, con su mejor partida
option-pause = Segundos entre pasos
option-layout = Cómo leer el archivo: lines, columns, swapped, cells o cards
option-columns = Qué hay en cada columna, contando desde 1: word=2,clue=3,category=1
option-encoding = Cómo se guardó el texto, por ejemplo utf-8, windows-1252 o macintosh
option-sheet = El nombre de la hoja que se quiere leer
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
review-only-codebreaker = El entrenador solo analiza partidas de Rompe Códigos.
solved = { $games } { $games ->
    [one] partida
   *[other] partidas
}, { $total } intentos, { $mean } de media, { $worst } como máximo.
read-as = Leído como «{ $layout }». Para leerlo de otro modo, añade --layout { $others }.
bad-columns = Da a cada columna una sola función e indica al menos una columna de palabras, como en word=2,clue=3,category=1.
no-such-column = No existe la columna { $typed }: la lista tiene { $n }.
bad-encoding = «{ $typed }» no es una codificación. Prueba con utf-8, windows-1252, macintosh o cp850.
no-sheets = El archivo no es una hoja de cálculo, así que no tiene hojas.
list-kept = Lista «{ $name }» guardada, con { $n } { $n ->
    [one] palabra
   *[other] palabras
}.
words-with-clues = { $n } { $n ->
    [one] palabra
   *[other] palabras
}, { $clued } con pista

## Play

terminal-commands = Comandos: /help (ayuda), /hint (pista; deja la partida fuera de la clasificación), /resign (rendirse), /quit (salir).
terminal-unknown = { $typed } no es un comando. Usa /help, /hint, /resign o /quit.
terminal-saved = La partida está guardada. Continúala con --resume.
terminal-cover = Mira bien la palabra y pulsa Intro para taparla.
no-such-assignment = { $n ->
    [0] No hay ninguna tarea llamada «{ $name }». Importa primero su archivo.
   *[other] No hay ninguna tarea llamada «{ $name }», solo { $others }.
}
assignment-all-played = Ya se han jugado todas las palabras de «{ $name }».
assignment-made = Se ha creado «{ $name }»: { $facts }.
assignment-corrected = Se ha corregido «{ $name }»: { $facts }. Las palabras que no cambian conservan sus resultados.
results-written = { $n ->
    [one] Se ha guardado { $n } resultado
   *[other] Se han guardado { $n } resultados
} de «{ $name }».
terminal-ask-retry = { $fault } Soluciónalo y pulsa Intro para reintentar, o escribe /quit para salir sin guardar.
terminal-not-saved = La partida NO se ha guardado: se pierde lo jugado desde la última vez que se guardó.
terminal-nudge = { $nudge } (repite /hint para ver una jugada)
moves-codebreaker = Escribe un intento, como abcd, y pulsa Intro.
moves-puzzle = Escribe el único código que encaja con todas las pistas y pulsa Intro.
moves-hangman = Escribe una letra o la palabra entera y pulsa Intro.
moves-towers = Jugadas: mood … (ánimo), dwarf FILA COL (enano), elf FILA COL (elfo), undo (deshacer), auto (colocar el resto; deja la partida fuera de la clasificación), step (un turno), run (avanzar), skip (rechazar).
bad-move = Eso no es una jugada. Escribe /help para verlas.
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
moves-campaign = Jugadas: dwarf FILA COL, elf FILA COL, upgrade FILA COL, move FILA COL FILA COL, repair, skip, auto, undo, step, run, volley FILA COL.
terminal-legend-campaign = ~ agua, ^ roca, r corredor, s escudero, w enjambre, X trol, D1 y E2 mejorados
terminal-goals = Una estrella por cada logro: { $goals }.
terminal-pack = Vienen: { $enemies }, desde { $from } pasando por { $by }. { $detail }.
terminal-squad = Defensores por colocar, del tipo que quieras: { $n }. Usa dwarf FILA COL, elf FILA COL, undo o auto.
terminal-choice = Una elección: dwarf o elf FILA COL (cuesta { $cost }), upgrade FILA COL, move FILA COL FILA COL, repair (suma { $repair }), auto o skip.
terminal-wave = Usa step para un turno, run para el resto de la oleada o, una vez, volley FILA COL.
questions-config = Responde a cada pregunta, o pulsa Intro para dejar lo que está entre corchetes. -1 es el valor por defecto.
questions-too-many = Son demasiados valores: escribe { $n ->
    [one] uno
   *[other] como mucho { $n }
}.
questions-cut-short = Las respuestas se acabaron antes de la última pregunta, así que el archivo no ha cambiado.
questions-paths = Dibuja cada camino desde su entrada hasta su torre. Un nivel sin caminos tendrá caminos generados.
question-entrance = Nivel { $level }, camino a la Torre { $tower }: la entrada, como FILA COL de 0 a { $last }. Solo Intro deja el nivel como está.
question-steps = Pasos, los que quieras: W arriba, A izquierda, S abajo, D derecha, Z atrás. Solo Intro pone aquí la torre.
questions-not-a-cell = «{ $typed }» no es una casilla. Escribe primero la entrada, como FILA COL.
questions-not-steps = «{ $typed }» no es una casilla ni pasos con W, A, S, D y Z.
setting-extras = cuántos
setting-cost = costo para la Torre { $n }
setting-miss = % de fallos
setting-critical = % de críticos
