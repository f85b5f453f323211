## Files

trouble-at = { $file }, línea { $line }: { $cause }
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
cause-busy = Esa partida está abierta en otra copia de Recreo.
cause-not-recording = No es una grabación de Recreo. Las grabaciones de la versión en C no se pueden leer.
cause-not-backup = No es una copia de seguridad de Recreo.
cause-illegal-deal = Se ha editado y la partida es ilegal: con esa configuración no pudo empezar así.
cause-illegal-move = Se ha editado y la partida es ilegal: la jugada { $number } rompe las reglas.
cause-altered = Se ha editado o está dañado: sus jugadas no llevan al resultado grabado.
cause-settings = Debe tener la forma (format: 1, length: 4, letters: 6, attempts: 10, repeats: false). Mientras tanto se usa Normal.
cause-board = { $key }: { $why } Se usa Normal hasta que se corrija.
cause-workbook = Es un libro de cálculo o un archivo comprimido, no texto. En tu hoja de cálculo, elige Guardar como, luego CSV, y abre ese archivo.
cause-not-text = No es un archivo de texto. En el programa con que se hizo, elige Guardar como, y luego CSV o texto sin formato.
cause-no-words = No hay ninguna palabra para jugar. Pon una palabra en cada línea.
cause-not-kvtml = No es un vocabulario KVTML 2 que Recreo pueda leer.
cause-default-config = No existe, así que se usa la configuración predeterminada.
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
name-empty = Primero escribe un nombre.
name-too-long = Un nombre puede tener 40 caracteres como máximo.
name-control = Un nombre no puede llevar caracteres de control.
name-taken = Ya hay alguien con ese nombre.
word-no-letter = No hay ninguna letra que adivinar.
word-too-long = Una palabra puede tener 60 caracteres como máximo.
word-control = Una palabra no puede llevar caracteres de control.
word-repeated = La palabra ya está en la línea { $line }.

## The window itself

no-display = No hay ninguna pantalla donde abrir la ventana. Para jugar en la terminal: recreo play codebreaker --text
no-window = No se puede abrir la ventana: falta la pantalla o una biblioteca de ventanas ({ $detail }). Para jugar en la terminal: recreo play codebreaker --text
