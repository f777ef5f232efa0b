### Translated by a model from ../en/tty2048.ftl, whose comments explain the messages.

## The first screen

language-name = Español
thousands-separator = .
    .from = 10000
score = Puntos
best = Récord
new-best = ¡Récord!
label-moves = Jugadas
label-time = Tiempo
arrow-keys = flechas
button-move = mover
button-undo = deshacer
button-restart = reiniciar
button-hint = pista
button-menu = menú
button-help = ayuda
button-quit = salir
waiting-for-disk = Esperando al disco…

### Beyond the first screen

## Keys and places

left = Izquierda
up = Arriba
right = Derecha
down = Abajo
two-keys = { $first } o { $second }
three-keys = { $first }, { $second } o { $third }
all-keys = cualquier flecha
top-left = superior izquierda
top-right = superior derecha
bottom-left = inferior izquierda
bottom-right = inferior derecha
top-row = fila de arriba
bottom-row = fila de abajo
left-column = columna izquierda
right-column = columna derecha
two-tiles = { $small } y { $large }
board-size = { $size }×{ $size }
    .with-tiles = { $size }×{ $size } con { $tiles }
rules-with-goal = { $board } hasta { $tile }
rules-endless = { $board }, sin fin
cell = fila { $row }, columna { $column }

## Pieces that the messages below share

You = { $voice ->
    [they] Ha
   *[you] Has
}
Your = { $voice ->
    [they] Su
   *[you] Tu
}
your = { $voice ->
    [they] su
   *[you] tu
}
times = { $count ->
    [one] una vez
   *[other] { $count } veces
}
moves = { $count ->
    [one] 1 jugada
   *[other] { GROUPED($count) } jugadas
}
days = { $count ->
    [one] 1 día
   *[other] { GROUPED($count) } días
}
days-in-a-row = { $count ->
    [one] 1 día
   *[other] { GROUPED($count) } días seguidos
}
games = { $count ->
    [one] 1 partida
   *[other] { GROUPED($count) } partidas
}
points = { $count ->
    [one] 1 punto
   *[other] { GROUPED($count) } puntos
}

## The lessons

lesson-corner = Esquina
    .sentence = Mantén tu ficha mayor en la esquina { $corner }. Evita { $avoid }; si no hay otra, luego { $wall }.
lesson-no-trap = Sin atascos
    .sentence = Que ninguna ficha nueva te obligue a pulsar { $avoid } ni a dejar tu esquina.
lesson-last-pair = Última pareja
    .sentence = Que la ficha nueva no acabe la partida: deja una pareja, aunque sea con { $avoid }.
lesson-chain = Cadena
    .sentence = Ordena de mayor a menor desde tu esquina: por la { $row } y en zigzag.
lesson-merge = Unir
    .sentence = Une la pareja mayor o prepara una aún mayor. Si no, { $wall }; luego { $along }.
lesson-way-back = Vuelta a la esquina
    .sentence = ¿Tu ficha mayor salió de la esquina? Ábrele un camino recto, aunque sea con { $avoid }.
lesson-finish = Remate
    .sentence = Forma la ficha ganadora, o alinea sus dos mitades, aunque sea con { $avoid }.
lesson-in-full = { $name }: { $sentence }
learn-next = Próxima lección: { $name }
learn-again = Repasa: { $name }
learn-next-in-full = Próxima lección: { $name }. { $sentence }

## What a game shows that its player has yet to learn

focus-no-corner = { Your } ficha mayor estuvo en una esquina { moves } de cada 100.
focus-corner = { You } dejado { your } esquina o pulsado { $avoid } { times }.
focus-no-trap = { You } arriesgado { your } fila o { your } esquina { times }.
focus-last-pair = { You } dejado el tablero sin parejas { times }.
focus-chain = { You } descuidado { your } cadena { times }.
focus-merge = { You } pasado por alto una pareja mayor { times }.
focus-way-back = { You } pasado por alto la vuelta a { your } esquina { times }.
focus-finish = { You } pasado por alto la unión ganadora { times }.

## How a game went

game-without-moves = Aún no hay jugadas que valorar.
game-ended-by-mistake = { Your } error en la jugada { $number } acabó la partida, camino del { $goal }.
game-lost-by-mistake = { Your } error en la jugada { $number } costó el { $goal }.
game-lost-by-luck = La partida acabó por mala suerte, sobre todo tras la jugada { $number }.
game-lost-without-fault = { You } jugado el final como diría la pista, pero el { $goal } no llegó.
game-lost-by-last-move = { Your } última jugada acabó la partida.
game-lost-by-slips = La partida acabó por pequeños fallos desde la jugada { $number }.
game-made-despite-mistake = { You } llegado a { $goal }, pese a un error en la jugada { $number }.
game-made = { You } llegado a { $goal } sin errores.
game-with-mistakes = { $count ->
    [one] Un error que ver camino del { $goal }: la jugada { $number }.
   *[other] { $count } errores que ver camino del { $goal }. El peor es la jugada { $number }.
}
game-without-mistakes = Por ahora, ningún error camino del { $goal }.

## Reasons

It = { $advised ->
    [one] Así
   *[other] Con cualquiera
}
wins-now = { It } formas el { $tile }.
    .worse = { $key } deja pasar la unión que forma el { $tile }.
wins-soon = { It } formas el { $tile } en { moves }, salga lo que salga.
    .worse = { $key } deja pasar un camino seguro al { $tile }.
leads-to = { It } puedes formar otro { $tile } en { moves }.
    .worse = { $key } estropea las uniones que llevan a otro { $tile }.
reaches-corner = { It } llevas el { $tile } a la esquina { $corner }.
    .worse = { $key } deja el { $tile } fuera de la esquina { $corner }.
merges-in-corner = { It } unes dos { $tile } en la esquina { $corner }.
    .worse = { $key } deja la ficha mayor fuera de la esquina { $corner }.
clears-path = { It } abres al { $tile } el camino a la esquina { $corner }.
    .worse = Tras { $key }, la ficha mayor no tiene camino a la esquina.
nears-corner = { It } acercas el { $tile } a la esquina { $corner }, el sitio de la ficha mayor.
    .far = Desliza siempre hacia una esquina, la { $corner }, para reunir ahí las fichas grandes.
    .worse = { $key } deja el { $tile } más lejos de la esquina.
merges = { It } unes dos { $tile } y ganas espacio.
    .largest = { It } unes primero la pareja mayor: dos { $tile }.
    .in-corner = { It } unes dos { $tile }, y el { $largest } sigue en su esquina.
    .worse = { $key } deja dos { $tile } sin unir.
keeps-pair = { It } mantienes juntos dos { $tile }, listos para unirse.
    .worse = { $key } separa dos { $tile }.
lines-up = { It } alineas dos { $tile } para unirlos después.
    .worse = { $key } deja dos { $tile } separados.
merges-into-line = { It } unes dos { $half }, y quedan alineados dos { $tile }.
    .worse = { $key } deja pasar la ocasión de alinear dos { $tile }.
keeps-next = { It } mantienes el { $tile } junto al { $larger }, en orden.
    .worse = { $key } separa el { $tile } del { $larger }.
puts-next = { It } pones el { $tile } junto al { $larger }, en orden.
    .worse = { $key } deja el { $tile } lejos del { $larger }.
merges-next = { It } unes dos { $half } junto al { $larger }.
    .worse = { $key } deja pasar una unión junto al { $larger }.
puts-in-row = { It } pones el { $tile } tras el { $larger } en la { $row }.
    .worse = { $key } deja el { $tile } fuera de la { $row }.
keeps-row = { It } mantienes llena la { $row }, y sus fichas no se mueven.
    .worse = { $key } abre un hueco en la { $row }.
fills-row = { It } llenas la { $row }, y sus fichas no se mueven.
    .worse = { $key } deja un hueco en la { $row }.
more-room = { It } dejas más espacio: { $count } casillas libres.
    .worse = { $key } deja menos espacio.
more-pairs = { It } dejas más parejas por unir.
    .worse = { $key } deja menos parejas por unir.
needs-corner = Reúne tus fichas grandes en la { $row }; para ello, evita { $key }.

## Reasons that are only against the worse move

ends-game = { $key } no deja nada que unir, y acaba la partida.
may-end-game = { $key } no deja nada que unir: si sale un { $tile }, pierdes.
no-pair = { $key } no deja ninguna pareja, con el tablero casi lleno.
runs-out = Tras { $key }, { $games } de cada 100 partidas acaban en { moves }.
leaves-corner = { $key } saca el { $tile } de su esquina.
outgrows-corner = { $key } forma una ficha mayor que la de la esquina.
may-lose-corner = Tras { $key }, { $games } de cada 100 partidas pierden la esquina en { moves }.
leaves-row = { $key } saca el { $tile } de la { $row }, el sitio de las fichas grandes.
opens-row = { $key } abre un hueco en la { $row }, el sitio de las fichas grandes.
leaves-wall = { $key } aleja fichas de la { $row }, el sitio de las grandes.
trap-forces = { $key } deja poco margen: una ficha nueva podría obligar a pulsar { $forced }.
trap-costs-corner = { $key } deja poco margen: una ficha nueva podría sacar el { $tile } de su esquina.
trap-outgrows-corner = Tras { $key }, una ficha nueva podría dejar la mayor fuera de la esquina.
trap-either = { $key } deja poco margen: una ficha nueva podría forzar { $forced } o costar la esquina.
cuts-off = { $key } deja el { $tile } encerrado entre fichas mucho mayores.
harder = { $key } hace más difícil ganar.

## Advice

most-words = 28
hint = Pulsa { $keys }. { $reason }
hint-exception = Pulsa { $key } por esta vez. { $reason }
hint-bare = Pulsa { $keys }.
hint-only-move = Pulsa { $key }: es la única jugada.
hint-equal = Pulsa { $keys }: valen lo mismo.
hint-lost = Cualquier jugada acaba la partida.
new-home = Ahora construyes por la { $row } desde la esquina { $corner }, así que evita { $avoid }.
better-for = Es mejor { $better }. { $reason }
better-against = { $reason } Es mejor { $better }.
better-bare = { $better } es mejor que { $key }.
tutor-stop = ¡Espera! { $reason } Repite { $key } para seguir; { $hint } da una pista.
    .short = ¡Espera! { $reason } Repite { $key } para seguir.
    .shorter = ¡Espera! { $reason }
    .shortest = ¡Espera! ¿{ $key }? Repítelo.
after-move = Tras { $key }

## A move in a word

move-rated = { $key }, { $word }
move-best = mejor
move-as-good = igual
move-okay = sirve
move-worse = peor
move-risky = riesgo
move-fatal = fatal
move-mistake = error
move-big-mistake = error grave
move-blocked = no mueve
played = { You } pulsado { $key }: { $word }.
which-move = ¿Qué jugada?
chance-title = Probabilidad de { $goal }
chance-title-expert = Prob. de { $goal } del experto
chance-for-expert = para el experto
sure-win = { $goal } en { $count }

## Practice

practice-right = ¡Sí! { $reason }
practice-right-against = ¡Sí! { $key }, y no { $worse }. { $reason }
practice-right-bare = ¡Sí!
practice-wrong = No. { $reason }
practice-also-right = Sí, { $key } sirve. La pista diría { $better }.
practice-title = Práctica: { $number } de { $count }
practice-task = La partida se torció aquí, en la jugada { $number }. Busca una mejor.
    .turned = Un error de una de tus partidas, con el tablero girado. Busca una jugada mejor.
practice-looking = Buscando tus errores…
practice-nothing = Aquí no hay errores que practicar. En las lecciones hay tableros para jugar.
practice-no-choice = La jugada { $number } se omite: solo había otra posible.
practice-result = Has acertado { $right } de { $count } a la primera.
    .all = Has acertado { $count } de { $count } a la primera. ¡Muy bien!
mark-tried = probada

## The course

course-title = Aprende a ganar
course-passed = superada
course-at-board = tablero { $number } de { $count }
course-passed-at-board = superada; vas por el { $number }
course-real-game = Una partida de verdad
    .sentence = Una partida nueva con el tutor, que te frena si incumples una lección.
course-own-mistakes = Tus propios errores
    .sentence = Tableros en los que fallaste, con la respuesta oculta.
lesson-title = { $number } de { $count }: { $name }
lesson-passed = ¡Lección superada! La siguiente: { $name }.
lesson-passed-last = ¡Lección superada! Era la última. Prueba ahora una partida con el tutor.
example = Ejemplo
example-opening = Un ejemplo: primero la jugada que hay que evitar, y luego la buena.
tip-corner = Derecha es segura con la fila de abajo llena. Si solo Arriba salva tu esquina, pulsa Arriba.
tip-no-trap = Cuidado con un bloque macizo sin parejas: filas llenas o columnas llenas.
tip-last-pair = Importa cuando una jugada dejaría una sola casilla libre.
tip-chain = Con la fila de abajo llena, Derecha pone fichas sobre su extremo.
tip-merge = La cadena va primero. Une fichas solo si ella no sale perdiendo.
tip-way-back = Aparta la ficha pequeña que tapa la esquina, o únela.
tip-finish = Entonces nada más importa, ni siquiera tu esquina.
example-again = Otra vez el mismo tablero.
example-again-chain = Otra vez el mismo tablero. Las fichas más cercanas a la esquina importan más.
task-progress = Tablero { $number }/{ $count }, jugada { $made }/{ $moves }
task-hold = Haz { moves } sin pulsar { $avoid }, con tu ficha mayor en la esquina { $corner }.
task-last = Aguanta { moves } sin perder.
task-home = Lleva el { $tile } a la esquina { $corner } en { moves }.
task-win = Forma el { $tile } en { moves }.
task-make = Forma un nuevo { $tile } en { moves }, sin dejar tu esquina.
task-done = ¡Hecho!
task-missed = Esta vez no. { $reason }
task-missed-bare = Esta vez no. Las mismas jugadas traen las mismas fichas: prueba otro camino.
task-stop = ¡Alto! { $reason }
only-watching = Esta ventana es solo para mirar.
course-real-game-begins = Elige una esquina y consérvala. El tutor está activado.
mark-no = no
mark-yes = sí
mark-stop = alto
mark-play = pulsa

## Numbers and dates

decimal-mark = ,
day-and-month = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
month-and-year = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
} de { $year }
first-weekday = 1
weekday = { $day ->
    [1] Lu
    [2] Ma
    [3] Mi
    [4] Ju
    [5] Vi
    [6] Sá
   *[7] Do
}

## Play

label-size = Tamaño
label-goal = Meta
label-new-tiles = Fichas nuevas
label-seed = Semilla
label-daily-game = Partida diaria
label-tutor = Tutor
endless = sin fin
on = sí
off = no
note-guest = Partida de otra persona
note-set-up = Con tablero preparado
note-elsewhere = De otro programa
note-computer = Ha jugado la máquina
note-branch = Retomada de un análisis
move-changes-nothing = { $key } no mueve nada.
no-move-left = No quedan jugadas.
no-more-moves = No hay más jugadas: { $cause }
passed-best = ¡Nuevo récord! Has superado { GROUPED($score) }.
fastest-yet = ¡Tu { $tile } más rápido: { $time }!
daily-offer = { $key } empieza la partida de hoy. Llevas { days-in-a-row }.
    .short = { $key }: la partida de hoy.
guest-offer = Si esta partida es tuya, dilo en el menú: { $key }
follow-offer = { $key } sigue anotando esta partida.
undo-offer = { $count ->
    [0] { $key } recupera la partida anterior.
   *[other] { $key } recupera la partida anterior, de { points }.
}
    .short = { $key } recupera la de { $score }.
undone = Jugada deshecha.
redone = Jugada rehecha.
nothing-to-undo = Nada que deshacer.
nothing-to-redo = Nada que rehacer.
now-mine = Ahora esta partida es tuya.
now-guests = La partida vuelve a ser de otra persona, y no marca récords.
computer-plays = Juega la máquina: { $speed }
mark-wait = espera
speed = { moves } por segundo
full-speed = a toda velocidad
speed-is = Velocidad: { $speed }
foreign-letter = Usa las flechas, o pon el teclado en inglés.
left-todays-game = Has dejado la partida de hoy.
left-daily-game = Has dejado la partida del { $date }.
game-not-saved = Partida sin guardar: { $cause }
too-small = Ventana muy pequeña
    Necesita { $size }
    .on-two-lines = muy pequeña
        { $size }
    .on-one-line = muy pequeña: { $size }
    .bare = muy pequeña

## The menu

menu-title = Menú
menu-mine = Esta partida es mía
menu-race = Cómo va el duelo
menu-new = Nueva partida
menu-calendar = Partidas diarias
menu-practice = Aprende a ganar
menu-review = Analizar esta partida
menu-share = Compartir o retar
menu-games = Partidas y progreso
menu-autoplay = Ver jugar a la máquina
menu-edit = Preparar un tablero
menu-guest = Esta partida no es mía
menu-settings = Ajustes
menu-quit = Salir
menu-entry-spoken = { $entry }: escribe { $command }.

## Settings

label-theme = Tema
theme-is = Tema: { $name }
label-language = Idioma
label-animation = Animación
label-sound = Sonido
label-clock = Reloj
label-mouse = Ratón
label-smooth-tiles = Fichas suaves
slow = lenta
normal = normal
fast = rápida
settings-prompt = Escribe change y un número, o volver.
choose-a-number = Elige un número del 1 al { GROUPED($count) }.
tutor-on = Tutor activado: frena tus errores graves.
tutor-off = Tutor desactivado.

## Endings, and the questions that guard a game or a record

you-win = ¡Has ganado!
game-over = Fin de la partida
you-win-game-over = ¡Has ganado! Fin
won-in = { $tile } en { moves } ({ $time })
first-win = ¡Tu primer { $tile }!
final-score = { points }
    .best = { $score } · nuevo récord
    .ranked = { $score } · n.º { $rank } de tus mejores
bring-back = { $count ->
    [0] ¿Recuperar la partida anterior? Esta se guarda.
   *[other] ¿Recuperar la partida anterior, de { points }? Esta se guarda.
}
    .title = De vuelta al inicio
autoplay-question = ¿Que juegue la máquina?
    .text = Esta partida dejará de contar para el récord, salvo que deshagas sus jugadas.
hint-question = ¿Quieres una pista?
review-question = ¿Analizarla ahora?
stake-race = Llevas el duelo sin ayudas. Tu resultado diría que usaste alguna.
stake-daily = Llevas la partida de hoy sin ayudas. Tu resultado diría que usaste alguna.
stake-record = Es tu mejor puntuación sin ayudas. Ese récord dejaría de subir.

## Line mode

typed =
    .left = izquierda izq
    .up = arriba
    .right = derecha der
    .down = abajo
    .undo = deshacer
    .restart = reiniciar
    .hint = pista
    .menu = menú
    .help = ayuda
    .back = volver atrás
    .quit = salir
    .yes = sí si
    .cancel = cancelar
spoken-undo-offer = { $count ->
    [0] Escribe deshacer para recuperar la partida anterior.
   *[other] Escribe deshacer para recuperar la partida anterior, de { points }.
}
spoken-bring-back = { $count ->
    [0] De vuelta al inicio. Una línea vacía recupera la partida anterior.
   *[other] De vuelta al inicio. Una línea vacía recupera la partida anterior, de { points }.
}
spoken-daily-offer = La partida de hoy está lista: escribe today. Llevas { days-in-a-row }.
spoken-game-over = Fin de la partida: { $score }.
    .prompt = Escribe reiniciar, deshacer, learn, review o menú.
spoken-race-offer = Escribe race para ver ambos resultados.
spoken-guest-offer = Esta partida es de otra persona y no marca récords. Escribe mine si es tuya.
spoken-new = Nueva partida.
spoken-resumed = Partida reanudada.
spoken-review-move = Antes de la jugada { $number } de { $count }.
    .prompt = Escribe next o previous para ver los errores, o volver.
    .prompt-with-better = Escribe better para ver las jugadas mejores, next o previous para los errores, o volver.
spoken-review-end = El final, tras la jugada { $count }.
    .prompt = Escribe previous, before, resume o volver.
spoken-go-to-move = Escribe go y el número de una jugada.
spoken-figure = { $label }: { $figure }.
spoken-progress-prompt = Escribe learn, list o volver.
spoken-challenge-offer = Escribe challenge para retar a un amigo.
spoken-file-offer = Es demasiado largo para un chat. Escribe file para guardarlo en tus descargas.
spoken-help = Esta partida: { $help }. Récord sin ayudas: { $best }.
spoken-score = Puntos: { $score }.
spoken-no-such-line = Las filas y las columnas van del 1 al { $size }.
spoken-race-row = { $label }: tú { $own }; { $who ->
    [self] antes
   *[rival] rival
} { $rivals }.
spoken-race-prompt = Escribe challenge para responder, o volver.
    .with-review = Escribe challenge para responder, review para ver la otra partida, o volver.
spoken-games = { $count ->
    [one] 1 partida.
   *[other] { GROUPED($count) } partidas, de la más reciente a la más antigua.
}
    .none = Aún no hay partidas. Escribe volver.
    .none-but-deleted = Aún no hay partidas. Escribe volver, o deshacer para recuperar la última borrada.
    .top-ten = Las diez mejores: { $scores }.
    .prompt = Escribe resume, review, race o delete y un número. O escribe pagedown, progress, practice o volver.
spoken-game = { $number }: { $played }, { $score } puntos, ficha { $tile }, { moves }, { $rules }, { $note }.
    .current = { $game } Es tu partida actual.
spoken-delete = ¿Borrar la partida de { points }? Escribe sí o cancelar.
    .with-record = ¿Borrar la partida de { points }? Escribe sí o cancelar. Tiene un récord: takeback lo borra también.
spoken-calendar-prompt = Escribe play para el { $day }, o play y el número de un día. O escribe earlier, later o volver.
spoken-help-opening = Escribe palabras o teclas, y pulsa Intro. N es un número. Una línea vacía vuelve a leer la pantalla.
spoken-command = { $names }: { $text }
spoken-move = { $key }.
    .merging = { $key }: has formado { $tiles } (+{ GROUPED($count) }).
    .and-tile = { $slide } Sale un { $tile } en { $cell }.
spoken-line = { $keys }, y { $count ->
    [one] queda 1 casilla libre
   *[other] quedan { $count } casillas libres
}
    .stuck = { $keys }, y no quedan jugadas
    .making = { $keys }, y se forma el { $tile }
spoken-empty = vacía
spoken-row = Fila { $number }: { $cells }.
spoken-column = Columna { $number }: { $cells }.
spoken-scores = Puntos: { $score }. Récord: { $best }. { moves }.
spoken-example-prompt = Escribe next para probar tú, o volver.
spoken-task-prompt = Escribe una jugada, pista, example o volver.
    .done = Escribe next o volver.
    .missed = Escribe again o volver.
    .going-on = Por hacer: { moves }. Escribe una jugada, pista o volver.
spoken-practice-prompt = O escribe answer, skip o volver.
    .over = Escribe volver.
    .done = Escribe next.
    .told = Juégala, o escribe next.
spoken-course-step = { $number }: { $name }. { $sentence }
    .with-state = { $number }: { $name }, { $state }. { $sentence }
spoken-course-prompt = Escribe lesson para el paso { $number }, lesson y un número, mistakes o volver.
spoken-comparison = { $name }, al inicio.
    .step = { $name }, jugada { $number }, { $step }.
    .prompt = Escribe after o before para avanzar o retroceder, o volver.
spoken-new-tile-prompt = Escribe place y { $cells }.
spoken-numbered-cell = { $number } para { $cell }
spoken-editor-prompt = En { $cell }. Escribe cell o tile y un número, o un tablero entero en una línea. O escribe deshacer, follow, play o volver.
    .following = Escribe la siguiente jugada, u other si la última ficha era la otra. O escribe deshacer, play o volver.
    .withheld = Escribe pista para ver las probabilidades. Cuenta como ayuda, igual que follow.
spoken-opening = Escribe izquierda, derecha, arriba o abajo; ayuda muestra lo demás.
spoken-cut-challenge = Ese reto está cortado o cambiado. Si se partió en varias líneas, pega el resto.
spoken-first-row = Parece el principio de un tablero: da el resto. Para jugar cifras como teclas, escríbelas sin espacios.
line-too-long = una línea pasa del límite de 1 MiB: no se jugó nada de ella
line-question = Para hacerlo, escribe { $name } sin interrogación.
line-bare-number = Escribe una orden antes de { $number }. { $advice }
line-mixed = No se hizo nada: la tecla "{ $word }" necesita su propia línea. Solo se encadenan jugadas, deshacer y rehacer.
line-full-screen = "{ $name }" necesita la pantalla completa.
line-count = { $name } admite un número del 1 al { GROUPED($count) }.
line-needs-number = { $name } necesita un número detrás.
line-takes-no-number = { $name } no lleva número.
line-out-of-place = "{ $name }" no hace nada aquí. { $advice }
line-unknown = Palabra desconocida: "{ $word }". { $advice }
line-advice = Escribe ayuda.
    .back = Escribe volver o ayuda.
    .cancel = Responde primero, o escribe cancelar o ayuda.

## A new game

meaning-size = El tamaño del tablero
meaning-goal = La ficha con la que ganas
meaning-new-tiles = Las fichas que van saliendo
meaning-seed = Escríbela: da las mismas fichas
meaning-daily = Las mismas fichas para todos
meaning-tutor = Frena tus errores graves
only-english = Otros idiomas necesitan UTF-8 y ascii desactivado.
random = al azar
today = hoy
not-allowed = Ahí no se admite { $number }.
daily-too-old = Se puede retroceder { days } como mucho.
spoken-new-game = Nueva partida: tamaño { $size }, meta { $goal }, fichas nuevas { $tiles }, semilla { $seed }.
    Escribe size, target, spawn o seed y un número, y luego start. O escribe daily o cancel.

## Pasting and opening

pasted-result = Esta partida tiene las mismas fichas que el resultado que pegaste.
pasted-nothing = No se pegó: no es un tablero ni una partida.
not-pasted = No se pegó: { $cause }
cause-watching = esta ventana es solo para mirar
not-opened = No se abrió: { $cause }
pasted-flaw = Omitido en lo pegado: { $cause }
pasted-game = Esta es la partida que pegaste.
cannot-start = No se puede empezar aquí: { $cause }.
tiles-seen = Ya has visto estas fichas, y eso cuenta como ayuda.

## The editor

editor-new-game = El tablero ha cambiado, así que es una partida nueva.
editor-refusal = Esa jugada { $cause }.
editor-resumed = Tu tablero sigue como lo dejaste.
editor-undo-offer = Al deshacer recuperas el tablero que editaste.
editor-keeps = Tu tablero se conserva hasta que salgas.
editor-no-cell = No hay casilla con ese número.
editor-no-tile = Una ficha es una potencia de dos, de { $smallest } a { $largest }.
editor-empty = El tablero no tiene fichas.
editor-title = Preparar un tablero
    .text = Elige una casilla y escribe un valor, o haz clic de nuevo para doblarlo. O pega un tablero.
editor-withheld = { $key } da las probabilidades; cuenta como ayuda.
    .short = { $key }: valorar (es ayuda)
following-title = Anotando: jugada { $number }
    .text = Haz aquí la misma jugada y marca la ficha nueva. { $key } cambia su { $small } por un { $large }.
where-is-the-tile = ¿Dónde salió la ficha nueva?

## The list of games

game-deleted = Borrada: { $key } la recupera.
game-restored = Partida recuperada.
games-title = Partidas: { $number } de { $count }
games-none = Aún no hay partidas. Haz una jugada y la tuya se guardará aquí.
top-ten = Las diez mejores
column-played = Fecha
column-tile = Ficha
column-rules = Reglas
state-won = ganada
state-over = terminada
state-open = sin terminar
mark-guest = ajena
mark-branch = continuación
mark-copy = copia
mark-race = duelo
mark-daily = diaria
played-at = { $day } { $time }
game-note = { $rules } · { moves }
    .no-help = { $rules } · { moves }, sin ayudas
delete-question = ¿Borrar esta partida?
    .text = Tiene { points }. Podrás recuperarla.
    .with-record = Tiene { points } y un récord, que se conserva. Podrás recuperarla.

## The review

no-mistake-before = No hay errores antes.
no-mistake-after = No hay errores después.
mark-played = hecha
mark-better = mejor
move-of = Jugada { $number } de { $count }
mistake-of = Error { $number } de { $count }
review-end = El final, tras { moves }
reviewing = Analizando: { $percent }%
review-is-rough = En este tamaño los consejos son aproximados.
move-lost-the-game = La jugada { $number } costó la partida. { $reason }
move-cost-most = La jugada { $number } fue la peor. { $reason }
go-to-move = Ir a la jugada
    .typed = { $number } de { $count }
what-happened = Lo que pasó
what-could-be = Lo que pudo pasar
step = { $key }: { $figure } de llegar a { $goal }
    .over = { $key }: fin de la partida
    .made = { $key }: se forma el { $goal }
    .certain = { $key }: { $figure }

## Races

counts-as-help = Es ayuda. Repite para seguir.
your-rival = { $who ->
    [self] tu partida anterior
   *[rival] tu rival
}
race-rival = { $who ->
    [self] Antes
   *[rival] Rival
}
race-you = Tú
race-board = { $name }: { $score }
race-start = Duelo: supera los { points } de { your-rival }.
    .short = Duelo: supera { GROUPED($count) }
race-ahead = A estas alturas le sacas { points } a { your-rival }.
    .short = Duelo: ganas por { GROUPED($count) }
race-behind = A estas alturas { your-rival } te saca { points }.
    .short = Duelo: pierdes por { GROUPED($count) }
race-level = A estas alturas empatas con { your-rival }.
    .short = Duelo: empate
race-won = ¡Has ganado a { your-rival } por { points }!
race-lost = Has perdido contra { your-rival } por { points }.
race-drawn = Es un empate.
race-passed = Ya superas a { your-rival } por { points }.
race-short = Estás a { points } del resultado de { your-rival }.
race-same = Tienes los mismos puntos que { your-rival }.
race-table = El duelo
race-chart = Quién iba delante, en puntos
race-chart-lead = { $name } +{ $lead }
race-chart-level = empate
race-made = sí
race-not-made = no llegó
label-help = Ayudas
label-time-to = Tiempo al { $tile }
undos = { $count ->
    [one] 1 deshecha
   *[other] { GROUPED($count) } deshechas
}
hints = { $count ->
    [one] 1 pista
   *[other] { GROUPED($count) } pistas
}
help-none = ninguna
help-some = alguna
help-computer = la máquina
help-both = { $undos }, { $hints }

## Progress

reading-games = Leyendo tus partidas…
progress-chart = Tus puntos, partida a partida
label-games = Partidas
label-wins = Victorias
label-largest-tile = Ficha mayor
label-best-no-help = Récord sin ayudas
label-fastest = Tiempo al { $tile }
trend-unknown = { $count ->
    [one] Termina una partida más para ver si mejoras.
   *[other] Termina { $count } partidas más para ver si mejoras.
}
trend-rising = Estás mejorando: tu media ha subido de { $before } a { $now } puntos.
trend-steady = Aún sin cambios claros: la media de tus últimas partidas es { $now }.
trend-falling = Tu media ha bajado de { $before } a { $now } puntos.

## Sharing

result = { points }, ficha { $tile }, { $help }
    .with-streak = { $result }, { days-in-a-row }
no-help = sin ayudas
with-help = con ayudas
by-someone-else = partida de otra persona
from-a-board = con tablero preparado
from-elsewhere = de otro programa
challenge-message = ¿Superas mis { GROUPED($count) } puntos? Abre tty2048 en una terminal y pega todo esto.
    .answer = Hice { GROUPED($count) } puntos con tus fichas. Pega todo esto en el juego.
share-title = Tu resultado
challenge-title = Reta a un amigo
    .answer = Devuelve el reto
challenge-how = Envía este mensaje. Tu amigo lo pega en el juego y compite contigo con las mismas fichas.
    .short = Envía esto a un amigo.
challenge-not-shown = El mensaje no cabe aquí. tty2048 share lo muestra.
challenge-too-long = Esta partida no cabe en un chat. Envíala como archivo, que se arrastra a la ventana del juego.
challenge-saved = Envía este archivo: { $path }
challenge-not-saved = No se guardó: { $cause }
no-challenge = Una partida con tablero preparado o de otro programa no puede ser un reto. tty2048 export escribe su archivo.
copied = Copiado.
copy-sent = Debería estar en el portapapeles. Si no, selecciónalo con Mayús pulsada.
copy-in-tmux = Está en el búfer de tmux. Si no se pega fuera, selecciónalo con Mayús.
copy-by-hand = Para copiarlo a mano, selecciónalo con Mayús pulsada.

## Daily games

calendar-title = Partidas diarias
    .with-streak = Partidas diarias · { $streak }
streak = { days-in-a-row }
day-played = { $day }: { points }, ficha mayor { $tile }
    .short = { $day }: { $tile }
day-not-played = { $day }: aún sin jugar
day-today = Hoy a todos les salen las mismas fichas.

## The help screen

help-title = Teclas
    .game = Cómo se juega
help-rules = Las reglas
    .text = Desliza las fichas con las teclas o arrastrando. Dos iguales se unen y se suman al chocar. Forma el { $tile } para ganar. Cada jugada se guarda.
    .endless = Desliza las fichas con las teclas o arrastrando. Dos iguales se unen y se suman al chocar. Aguanta todo lo que puedas. Cada jugada se guarda.
help-strategy = Cómo ganar
    .text = Mantén tu ficha mayor en una esquina, con las siguientes en fila a su lado. Si es la fila de abajo, evita Arriba.
help-no-help = Jugar sin ayudas
    .text = Mientras no deshagas, recibas una pista o un aviso del tutor, ni analices una partida sin terminar, tus puntos y tiempos cuentan además para récords aparte.
help-chances = La probabilidad de 2048
    .text = Es la frecuencia con que llega a 2048 desde ahí un programa que sigue las lecciones. Tras ganar, es la probabilidad de que el experto forme la siguiente ficha. "2048 en 4" es una victoria segura en cuatro jugadas.

## Buttons

button-back = volver
button-cancel = cancelar
button-speed = velocidad
button-next = siguiente
button-again = otra vez
button-start = empezar
button-choose = elegir
button-tile = ficha
button-chances = valorar
button-clear = vaciar
button-follow = anotar
button-play = jugar
button-other-tile = otra ficha
button-review = analizar
button-play-on = seguir
button-edit = editar
button-resume = seguir
button-race = duelo
button-delete = borrar
button-practise = practicar
button-progress = progreso
button-with-its-record = también el récord
button-scroll = desplazar
button-page = página
button-try-again = reintentar
button-whole-lesson = toda la lección
button-try-it = probar
button-step = paso
button-yes = sí
button-take-over = jugar yo
button-hide = ocultar
button-games = partidas
button-go-back = recuperar
button-keep-playing = seguir jugando
button-close = cerrar
button-change = cambiar
button-share = compartir
button-challenge-friend = retar a un amigo
button-your-move = tu jugada
button-answer = respuesta
button-skip = saltar
button-their-game = su partida
button-send-yours = enviar la tuya
button-go = ir
button-mistakes = errores
button-compare = comparar
button-pause = pausa
button-play-again = otra vez
button-learn-to-win = aprender
button-see-board = ver el tablero
button-open = abrir
button-save-file = guardar archivo
button-from-start = desde el inicio

## What each command does

does-this-help = esta ayuda
does-games-and-progress = partidas y progreso
does-share = compartir o retar
does-how-race-stands = cómo va el duelo
does-watch-better-moves = ver las jugadas mejores
does-let-computer-play = que juegue la máquina
does-go-back = volver
does-cancel = cancelar
does-next-theme = siguiente tema
does-save-and-quit = guardar y salir
does-suspend = suspender
does-redraw = redibujar
does-next-move = la jugada siguiente
does-move-before = la jugada anterior
does-better-moves-again = otra vez las jugadas mejores
does-previous-mistake = el error anterior
does-next-mistake = el error siguiente
does-back-to-review = volver al análisis
does-try-left = probar a la izquierda
does-try-up = probar hacia arriba
does-try-down = probar hacia abajo
does-try-right = probar a la derecha
does-start-this-step = empezar este paso
does-practise-your-mistakes = practicar tus errores
does-step-above = el paso de arriba
does-step-below = el paso de abajo
does-choose-cell = elegir casilla, en orden de lectura desde 1
does-double-tile = duplicar la ficha
does-show-chances = ver probabilidades
does-halve-tile = dividir la ficha entre dos
does-put-this-tile-in-cell = poner esta ficha en la casilla; 0 la vacía
does-empty-cell = vaciar la casilla
does-empty-board = vaciar el tablero
does-undo-last-edit = deshacer el último cambio
does-follow-game-elsewhere = anotar una partida de fuera
does-play-from-here = jugar desde aquí
does-cell-to-left = la casilla de la izquierda
does-cell-above = la casilla de arriba
does-cell-below = la casilla de abajo
does-cell-to-right = la casilla de la derecha
does-it-was-other-tile = era la otra ficha
does-cell-where-tile-came = la casilla donde salió
does-take-move-back = deshacer la jugada
does-review-this-game = analizar esta partida
does-play-on-here = seguir jugando aquí
does-it-went-left = fue a la izquierda
does-it-went-up = fue hacia arriba
does-it-went-down = fue hacia abajo
does-it-went-right = fue a la derecha
does-bring-back-deleted-game = recuperar una borrada
does-choose-game-by-its-number = elegir partida por número
does-ten-games-up = diez partidas arriba
does-ten-games-down = diez partidas abajo
does-newest-game = la partida más reciente
does-oldest-game = la partida más antigua
does-resume-game = seguir la partida
does-race-this-game = duelo contra esta partida
does-delete-game = borrar la partida
does-practise-recent-mistakes = practicar errores recientes
does-practise-this-game = practicar esta partida
does-statistics-and-progress = estadísticas y progreso
does-delete-its-records-too = borrar también sus récords
does-game-above = la partida de arriba
does-game-below = la partida de abajo
does-run-command = ejecutar una orden
does-page-up = una página arriba
does-page-down = una página abajo
does-scroll-up = desplazar hacia arriba
does-scroll-down = desplazar hacia abajo
does-try-this-board-again = reintentar este tablero
does-go-on = continuar
does-lesson-from-its-start = la lección desde el inicio
does-try-it-yourself = probar tú
does-examples-next-step = siguiente paso del ejemplo
does-hint = pista: qué jugar
does-move-left = mover a la izquierda
does-move-up = mover hacia arriba
does-move-down = mover hacia abajo
does-move-right = mover a la derecha
does-take-help = aceptar la ayuda
does-take-over = retomar el control
does-hide-hint = ocultar la pista
does-tutor = tutor: frena errores graves
does-undo = deshacer
does-restart = reiniciar
does-play-todays-game = la partida de hoy
does-set-up-board = preparar un tablero
does-it-is-my-own-game = la partida es mía
does-it-is-someone-elses-game = es de otra persona
does-redo = rehacer
does-go-back-to-game-before = volver a la partida anterior
does-keep-playing = seguir jugando
does-close-box = cerrar el cuadro
does-choose-row = elegir una fila
does-choice-before = el valor anterior
does-next-choice = el valor siguiente
does-row-below = la fila de abajo
does-cells-along-side = casillas por lado, de 3 a 8
does-tile-that-wins = la ficha que gana; 0 es sin fin
does-smaller-new-tile = la ficha nueva menor, 2 o 1
does-seed-that-fixes-tiles = la semilla que fija las fichas
does-todays-game = la partida de hoy, o la de hace N días
does-start-game = empezar la partida
does-row-above = la fila de arriba
does-challenge-friend = retar a un amigo
does-see-answer = ver la respuesta
does-skip-this-one = saltar este
does-another-round = otra ronda
does-list-of-games = la lista de partidas
does-review-your-rivals-game = analizar la de tu rival
does-copy-your-answer = copiar tu respuesta
does-undo-your-last-move = deshacer tu última jugada
does-go-to-that-move = ir a esa jugada
does-go-to-move-by-number = ir a una jugada por número
does-first-move = la primera jugada
does-end = el final
does-next-largest-tile = a la siguiente ficha mayor
does-largest-tile-before = a la anterior ficha mayor
does-play-game-back = reproducir la partida
does-pause = pausa
does-play-on = seguir, como partida nueva
does-practise-these-mistakes = practicar estos errores
does-copy-this-board = copiar este tablero
does-edit-this-board = editar este tablero
does-play-again = jugar otra vez
does-learn-to-win = aprender a ganar
does-list-lessons = la lista de lecciones
does-new-game = nueva partida: tamaño, meta
does-menu = menú
does-settings = ajustes
does-see-board = ver el tablero
does-open-this-entry = abrir esta entrada
does-change-setting-of-that-number = cambiar el ajuste de ese número
does-save-challenge-as-file = guardar el reto en un archivo
does-play-this-days-game = jugar la partida de este día
does-month-before = el mes anterior
does-month-after = el mes siguiente
does-day-before = el día anterior
does-day-after = el día siguiente
does-week-before = la semana anterior
does-week-after = la semana siguiente
does-daily-games = partidas diarias
does-faster = acelerar máquina/repetición
does-slower = más despacio
does-say-board = todo el tablero
does-say-score = los puntos
does-say-row = una fila, desde arriba
does-say-column = una columna, desde la izquierda

## Errors in a board, the rules or a challenge

board-error-size = con { $size } filas el tablero es de tamaño { $size }, pero debe ser de 3 a 8
board-error-cells = el número de casillas ({ $count }) no forma un tablero: pon 9, 16, 25, 36, 49 o 64
board-error-ragged = la fila { $row } tiene { $cells } casillas, pero un tablero de { $rows } filas necesita { $rows } en cada una
board-error-tile = la fila { $row } tiene { $text }, que no es una ficha: usa una potencia de dos, no su exponente, o 0 para una casilla vacía
board-error-large = la ficha { $tile } es demasiado grande: el límite es { $limit }
board-error-empty = el tablero no tiene fichas: necesita al menos una, como un 2
board-error-mismatch = el tablero es de { $board }×{ $board }, pero el tamaño es { $size }
board-error-one = el tablero tiene la ficha 1, que necesita --spawn 1,2; no se leen tablas de exponentes
board-error-long = el texto pasa del límite de 1 MiB para un tablero
board-error-no-rows = el texto no tiene filas de casillas, como 2 2 . / . 4 . / . . 8
board-error-labels = las etiquetas no dan las filas de arriba abajo
board-error-blanks = los huecos pueden ser casillas vacías o relleno: escribe 0 en cada casilla vacía y no dejes huecos
board-error-codes = el texto tiene más de un código hexadecimal: deja uno
rules-error-size = no se admite el tamaño { $size }: un tablero tiene de 3 a 8 casillas de lado
rules-error-target = no se admite la meta { $target }: debe ser una potencia de dos, desde 8
move-error-blocked = la jugada no mueve nada
move-error-limit = la partida ha llegado al límite de 10 millones de jugadas
challenge-damaged = el reto se cortó o cambió por el camino: cópialo otra vez, entero
challenge-newer = el reto es de una versión más nueva
challenge-impossible = el reto no contiene una partida posible
challenge-several = el texto tiene varios retos: copia solo uno
too-many-moves = más jugadas que el límite de 10 millones

## Errors in a game file

file-too-large = pasa del límite de { $limit }
file-empty = el archivo está vacío
file-syntax = no es el JSON de una partida: { $cause }
file-newer = el formato { $version } es de una versión más nueva; esta lee hasta el { $known }
file-field = "{ $name }" { $fault }
field-wrong = es { $value }, pero debe ser { $allowed }
field-missing = falta: debe ser { $allowed }
field-must-be = debe ser { $allowed }
field-twice = aparece dos veces
field-too-many-tiles = tiene más entradas que jugadas hay
field-needs-start = necesita un "start"
field-wrong-tile = tiene un { $tile } en la entrada { $number }, pero debe ser { $small } o { $large }
field-wrong-range = tiene { $range }, pero las jugadas van de 0 a { $count }
allowed-version = un entero desde 1
allowed-size = un entero de 3 a 8
allowed-target = una potencia de dos desde 8, o null
allowed-spawn = [2, 4] o [1, 2]
allowed-seed = un entero de 0 a 4294967295
allowed-start = filas con los valores de las fichas
allowed-start-score = un entero hasta 2⁵²
allowed-moves = un texto de L, U, R y D
allowed-tiles = una lista de [fila, columna, valor]
allowed-kind = "own", "branch" o "guest"; la partida cuenta como ajena
allowed-splits = los "seconds" y "moves" de cada ficha
allowed-first-help = un "score" y un "tile"
allowed-count = un entero desde 0
allowed-id = el ID de una partida
allowed-autoplay = una lista de pares [desde, hasta]
allowed-seconds = un número desde 0
allowed-played = una fecha RFC 3339, como 2026-01-31T18:00:00Z
file-move = la jugada { $number } de "{ $field }" { $fault }
replay-record = el registro { $number } { $fault }
fault-blocked = ({ $key }) no mueve nada
fault-letter = es '{ $letter }', pero debe ser L, U, R o D
fault-outside = pone su ficha fuera del tablero
fault-taken = pone su ficha en { $cell }, que está ocupada
fault-limit = pasa del límite de 1.800.000 jugadas anotadas
fault-seeded = no se puede anotar en una partida cuyas fichas salen de su semilla
fault-cut = está cortado
fault-bytes = está cortado o dañado: tiene bytes que no son letras
fault-alphabet = tiene '{ $letter }', que no está en el alfabeto de este formato
fault-tile = tiene una ficha que no es 2 ni 4

## Errors in other programs' games

import-web = el estado del juego web: { $cause }
import-gnome = la partida guardada de GNOME 2048: { $cause }
import-replay = repetición de 2048verse: { $cause }
import-only-board = esto es un tablero y no una partida: pásalo a --board
import-whole-game = esto es una partida entera y no un tablero: pásala como GAME, o a --load
import-unknown = no es un archivo de partida, un reto, una repetición de 2048verse ni una partida del juego web o de GNOME 2048
import-score = la puntuación { $score } es demasiado grande
import-shape = su tablero es de { $rows }×{ $columns }, pero solo se leen tableros cuadrados de 3×3 a 8×8
import-rows = debe tener { $rows } filas, y luego una línea con los puntos
import-number = "{ $text }" no es un número
import-cells = sus casillas no forman un cuadrado de lado { $size }
import-position = la ficha de cells[{ $x }][{ $y }] tiene otra posición

## Stored files

read-failed = No se pudo leer { $file }: { $cause }
read-newer = Es de una versión más nueva, y no se ha tocado: { $file }
read-foreign = No se ha tocado, por ser de otro programa o estar dañado: { $file }
read-damaged = Se omitió { $file }, que está dañado o no es una partida: { $cause }
read-set-aside = Un archivo dañado se conserva como { $file }: { $cause }
read-flaw = Omitido en { $file }: { $cause }
cause-not-a-file = { $file } no es un archivo normal
    .bare = no es un archivo normal
cause-open-elsewhere = la partida está abierta en otra ventana
cause-name-taken = estorba el archivo { $file }, que puede ser de otro programa
cause-over-limit = { $file } pasaría de su límite
cause-held = otra ventana está usando { $file }
cause-no-such-game = no nombra ninguna partida guardada
cause-impossible = contiene algo imposible
cause-saver = el guardado se detuvo
cause-computers = era de la propia máquina
cause-paste-unended = nunca llegó su final
cause-paste-long = pasa del límite de 16 MiB
os-not-found = No existe el archivo o la carpeta
os-denied = Permiso denegado
os-full = No queda espacio en el disco
os-read-only = Sistema de archivos de solo lectura
os-not-a-folder = No es una carpeta
os-folder = Es una carpeta
unsaved-current = La próxima vez podría abrirse otra partida: { $cause }
unsaved-best = Récord sin guardar: { $cause }
unsaved-practice = Práctica sin guardar: { $cause }
unsaved-setting = No se guardó el ajuste { $name }: { $cause }
copy-on-opening = Esta partida está abierta en otra ventana: sigues con una copia
copy-on-saving = El archivo de esta partida cambió en otro sitio: tus jugadas van a una copia
not-deleted = No se borró: { $cause }
not-restored = No se recuperó: { $cause }
loaded-deleted = Este archivo es parte de una partida borrada, que se ha recuperado
loaded-beginning = Es el comienzo de una partida tuya, que sigue siendo tuya
loaded-best = Esta partida sube el récord de { $best } a { $score }. Si no es tuya, cárgala con --guest.
race-without-moves = No hay duelo: esa partida no tiene jugadas
race-too-long = No hay duelo: esa partida pasa del límite de 4 MiB para un rival
race-other-tiles = Esa partida es de otro programa, así que tus fichas nuevas serán distintas
race-own-challenge = Este reto es tuyo
exit-saved = Puntos: { $score }. Partida guardada.
exit-not-saved = Puntos: { $score }. Partida sin guardar: { $cause }.
exit-failure = { $before } { $failure }.
internal-error = error interno: { $cause }

## Mistakes in config.toml and in a theme

file-line = { $file }, línea { $line }: { $cause }
config-unreadable = { $cause }. Se usan los ajustes por defecto.
config-conflict = Tus ajustes vienen de { $file }. Cámbiale el nombre a config.toml.
config-unknown = no existe el ajuste `{ $name }`
config-bare-word = una palabra va entre comillas, como "nord"; un interruptor es true o false
config-twice = `{ $name }` aparece dos veces
config-below = `{ $name }` va debajo de una línea [keys]
config-above = `{ $name }` va encima de la línea [{ $table }]
config-one-of = `{ $name }` debe ser uno de estos: { $values }
config-not-in-table = `{ $name }` no es ninguno de estos: { $values }
config-number = `{ $name }` debe ser un número
config-no-key = "{ $text }" no es una tecla: pon un carácter, o un nombre como Left, Space o Ctrl-R
config-reserved = { $key } no se puede reasignar
config-two-commands = { $key } tiene dos órdenes
config-not-utf8 = config.toml no está en UTF-8
config-not-toml = la línea { $line } de config.toml no es TOML
config-foreign = corrige esto primero, salvo que el archivo sea de otro programa: { $cause }
config-table = `{ $name }` es una tabla en config.toml
config-read-only = config.toml es de solo lectura
config-dead-link = config.toml es un enlace roto
theme-colour = escribe el color con seis dígitos, como "#edc22e"

## The subcommands

cli-no-games = Aún no hay partidas. Abre tty2048, haz una jugada y la tuya aparecerá aquí.
column-id = ID
column-state = Estado
daily-of = diaria del { $date }
rules-and-mark = { $rules }, { $mark }
show-score = Puntos: { $score }
    .with-best = Puntos: { $score }, récord: { $best }
show-state = { moves } en { $time }, { $state }. { $rules }, semilla { $seed }.
review-heading = { $score } puntos en { moves }
review-moment = Jugada { $number }: { $key }, { $word }
review-better = Las jugadas mejores, con fichas que podrían salir: { $line }.
review-accuracy = El { $percent }% de las jugadas no rompió ninguna regla. Las reglas cuentan desde el primer 32.
stats-none = Aún no hay partidas terminadas en { $rules }. Gana o termina una y contará aquí.
stats-elsewhere = También { games } en: { $command }
stats-fastest = Mejor tiempo al { $tile }: { $time }. Mínimo de jugadas: { $moves }.
stats-streak = Partidas diarias: { days-in-a-row }.
label-average = Media
column-reached = Alcanzada
column-ended = Partidas
sim-heading = { $player }: { games } en { $rules }, desde la semilla { $seed }
sim-margin = { $mean } ± { $margin } (confianza del 95%)
sim-moves = { GROUPED($count) } en { $seconds } s
sim-interrupted = interrumpido tras { games }
sim-seeds = --seed más --games pasa de la última semilla, 4294967295
sim-kept = { $cause }; lo jugado está en { $file }
sim-not-kept = { $cause }; la partida no se guardó: { $error }
sim-other-file = no es un archivo de partida, así que no se reemplaza
bot-failure = semilla { $seed }, jugada { $number }, tablero '{ $board }': { $cause }
    .after = { $cause } (escribió "{ $text }")
bot-illegal = el bot respondió "{ $text }", pero las jugadas válidas son { $legal }
bot-terminal = el bot intentó usar la terminal, pero sus tableros llegan por la entrada estándar
bot-timeout = el bot no dio ninguna línea en { $seconds } s; ¿vacía su búfer de salida?
bot-long = el bot no terminó su línea
bot-exited = el bot terminó sin responder

## Errors on the command line

cli-no-home = no hay carpeta personal: indica una con --data-dir
cli-result = esto es un resultado, sin jugadas: su última línea juega con sus fichas
cli-no-such-game = { $name }: no existe ese archivo, ni ese ID en `tty2048 games`
cli-no-game = aún no hay partida: abre tty2048 para jugar una
cli-standard-input = entrada estándar
cli-not-saved = la partida no se guardó
cli-no-terminal = la pantalla completa necesita una terminal; --plain juega línea a línea
    .to-watch = esto necesita una terminal; sin ella, usa --plain y los subcomandos sim y review
cli-export = no se puede exportar: { $cause }
usage = { $cause } (consulta --help)
usage-game-flags = las opciones que eligen partida no pueden ir antes de un subcomando; su --help muestra las suyas
usage-json = --json va con un subcomando que imprime un informe, como show
usage-unknown = no existe '{ $word }'
    .similar = no existe '{ $word }'; ¿querías decir '{ $similar }'?
usage-value = el valor '{ $value }' no sirve para '{ $flag }': { $cause }
usage-no-value = '{ $flag }' necesita un valor
usage-twice = '{ $flag }' aparece dos veces
usage-conflict = '{ $flag }' no se puede usar con '{ $other }'
usage-missing = falta '{ $flag }'
usage-not-utf8 = un argumento no está en UTF-8
usage-other = '{ $flag }' no se puede usar así
value-one-of = debe ser uno de estos: { $values }
value-range = debe ser un entero de { $least } a { $most }
value-target = debe ser una potencia de dos desde 8, o none
value-day = debe ser un día del 2000-01-01 al { $latest }, escrito AAAA-MM-DD
value-seconds = debe ser un número de segundos mayor que 0
value-tile = una ficha es una potencia de dos
value-spawn = debe ser 2,4 o 1,2
value-unreachable = --target { $target } es inalcanzable: la ficha mayor en { $size }×{ $size } es { $tile }
