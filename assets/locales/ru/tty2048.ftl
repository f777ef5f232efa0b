### Translated by a model from ../en/tty2048.ftl, whose comments explain the messages.

## The first screen

language-name = Русский
thousands-separator = { "\u00A0" }
    .from = 1000
score = Счёт
best = Рекорд
new-best = Рекорд!
label-moves = Ходы
label-time = Время
arrow-keys = стрелки
button-move = ход
button-undo = отменить
button-restart = заново
button-hint = подсказка
button-menu = меню
button-help = справка
button-quit = выход
waiting-for-disk = Ожидание диска…

### Beyond the first screen

## Keys and places

left = Влево
up = Вверх
right = Вправо
down = Вниз
two-keys = { $first } или { $second }
three-keys = { $first }, { $second } или { $third }
all-keys = любую стрелку
top-left = слева вверху
top-right = справа вверху
bottom-left = слева внизу
bottom-right = справа внизу
top-row = верхний ряд
bottom-row = нижний ряд
left-column = левый столбец
right-column = правый столбец
two-tiles = { $small } и { $large }
board-size = { $size }×{ $size }
    .with-tiles = { $size }×{ $size }, плитки { $tiles }
rules-with-goal = { $board } до { $tile }
rules-endless = { $board }, без конца
cell = ряд { $row }, столбец { $column }

## Pieces that the messages below share

You = { $voice ->
    [they] Игрок
   *[you] Вы
}
verb-ending = { $voice ->
    [they] { "" }
   *[you] и
}
Your = { $voice ->
    [they] У игрока
   *[you] У вас
}
your = { $voice ->
    [they] игроку
   *[you] вам
}
times = { $count ->
    [few] { $count } раза
   *[other] { $count } раз
}
moves = { $count ->
    [one] { GROUPED($count) } ход
    [few] { GROUPED($count) } хода
   *[many] { GROUPED($count) } ходов
}
days = { $count ->
    [one] { GROUPED($count) } день
    [few] { GROUPED($count) } дня
   *[many] { GROUPED($count) } дней
}
games = { $count ->
    [one] { GROUPED($count) } партия
    [few] { GROUPED($count) } партии
   *[many] { GROUPED($count) } партий
}
points = { $count ->
    [one] { GROUPED($count) } очко
    [few] { GROUPED($count) } очка
   *[many] { GROUPED($count) } очков
}

## The lessons

lesson-corner = Угол
    .sentence = Держите старшую плитку { $corner }. Не жмите { $avoid }, а если пришлось — сразу { $wall }.
lesson-no-trap = Без ловушек
    .sentence = Следите, чтобы новая плитка не вынудила нажать { $avoid } или уйти из угла.
lesson-last-pair = Последняя пара
    .sentence = Не дайте новой плитке закончить игру: берегите пару, даже ходом { $avoid }.
lesson-chain = Змейка
    .sentence = Стройте от угла по убыванию: сначала { $row }, дальше змейкой.
lesson-merge = Слияние
    .sentence = Соедините старшую пару или готовьте более крупную. Иначе — { $wall }, затем { $along }.
lesson-way-back = Путь назад
    .sentence = Старшая плитка ушла из угла? Расчистите ей прямой путь, даже ходом { $avoid }.
lesson-finish = Финиш
    .sentence = Соберите победную плитку или сведите её половины, даже ходом { $avoid }.
lesson-in-full = { $name }. { $sentence }
learn-next = Следующий урок: { $name }
learn-again = Повторите урок: { $name }
learn-next-in-full = Следующий урок: { $name }. { $sentence }

## What a game shows that its player has yet to learn

focus-no-corner = { Your } старшая плитка была в углу { moves } из 100.
focus-corner = { You } { times } оставлял{ verb-ending } угол или нажимал{ verb-ending } { $avoid }.
focus-no-trap = { You } { times } рисковал{ verb-ending } своим рядом или углом.
focus-last-pair = { You } { times } не оставил{ verb-ending } ни одной пары.
focus-chain = { You } { times } упустил{ verb-ending } лучший ход для змейки.
focus-merge = { You } { times } упустил{ verb-ending } более крупную пару.
focus-way-back = { You } { times } упустил{ verb-ending } путь назад в угол.
focus-finish = { You } { times } упустил{ verb-ending } победный ход.

## How a game went

game-without-moves = Оценивать пока нечего: ходов нет.
game-ended-by-mistake = Ошибка на { $number }-м ходу оборвала { your } путь к { $goal }.
game-lost-by-mistake = Ошибка на { $number }-м ходу стоила { your } шанса на { $goal }.
game-lost-by-luck = Просто не повезло, особенно после хода { $number }.
game-lost-without-fault = { You } доиграл{ verb-ending } не хуже подсказки, но { $goal } собрать не удалось.
game-lost-by-last-move = Последний ход стоил { your } партии.
game-lost-by-slips = Партию оборвали мелкие промахи с хода { $number }.
game-made-despite-mistake = { You } собрал{ verb-ending } { $goal }, несмотря на ошибку на { $number }-м ходу.
game-made = { You } собрал{ verb-ending } { $goal } без ошибок.
game-with-mistakes = { $count ->
    [1] На пути к { $goal } одна ошибка: ход { $number }.
   *[other] Ошибок на пути к { $goal }: { $count }. Самая дорогая — ход { $number }.
}
game-without-mistakes = На пути к { $goal } ошибок пока нет.

## Reasons

It = { $advised ->
    [one] Этот ход
   *[other] Любой из них
}
wins-now = { It } даёт { $tile }.
    .worse = Ход { $key } упускает слияние в { $tile }.
wins-soon = { It } даёт { $tile } за { moves } при любых новых плитках.
    .worse = Ход { $key } упускает верный путь к { $tile }.
leads-to = { It } может дать новую плитку { $tile } за { moves }.
    .worse = Ход { $key } срывает слияния, ведущие к { $tile }.
reaches-corner = { It } ставит { $tile } в угол { $corner }.
    .worse = Ход { $key } оставляет { $tile } вне угла { $corner }.
merges-in-corner = { It } соединяет две плитки { $tile } в углу { $corner }.
    .worse = Ход { $key } оставляет старшую плитку вне угла { $corner }.
clears-path = { It } открывает плитке { $tile } путь в угол { $corner }.
    .worse = После хода { $key } старшей плитке не пройти в угол.
nears-corner = { It } ведёт { $tile } к углу { $corner }, где место старшей плитки.
    .far = Сдвигайте всё к одному углу, { $corner }: там соберутся крупные плитки.
    .worse = Ход { $key } оставляет { $tile } дальше от угла.
merges = { It } соединяет две плитки { $tile } и освобождает место.
    .largest = { It } соединяет старшую пару: две плитки { $tile }.
    .in-corner = { It } соединяет две плитки { $tile }, а { $largest } остаётся в углу.
    .worse = Ход { $key } не соединяет две плитки { $tile }.
keeps-pair = { It } оставляет две плитки { $tile } рядом, для слияния.
    .worse = Ход { $key } разводит две плитки { $tile }.
lines-up = { It } сводит две плитки { $tile }: их можно будет соединить.
    .worse = Ход { $key } оставляет две плитки { $tile } порознь.
merges-into-line = { It } соединяет две плитки { $half }, и получается пара { $tile }.
    .worse = Ход { $key } упускает шанс свести две плитки { $tile }.
keeps-next = { It } оставляет { $tile } рядом с { $larger }, по старшинству.
    .worse = Ход { $key } разводит { $tile } и { $larger }.
puts-next = { It } ставит { $tile } рядом с { $larger }, по старшинству.
    .worse = Ход { $key } оставляет { $tile } вдали от { $larger }.
merges-next = { It } соединяет две плитки { $half } рядом с { $larger }.
    .worse = Ход { $key } упускает слияние рядом с { $larger }.
puts-in-row = { It } ставит { $tile } в { $row }, вслед за { $larger }.
    .worse = После хода { $key } плитка { $tile } не попадёт в { $row }.
keeps-row = { It } оставляет { $row } полным: его плитки не сдвинутся.
    .worse = После хода { $key } { $row } станет неполным.
fills-row = { It } заполняет { $row }: его плитки не сдвинутся.
    .worse = После хода { $key } { $row } останется неполным.
more-room = { It } оставляет больше свободных клеток: { $count }.
    .worse = Ход { $key } оставляет меньше места.
more-pairs = { It } оставляет больше пар для слияния.
    .worse = Ход { $key } оставляет меньше пар для слияния.
needs-corner = Собирайте крупные плитки в { $row }; для этого не жмите { $key }.

## Reasons that are only against the worse move

ends-game = Ход { $key } не оставляет пар: игре конец.
may-end-game = Ход { $key } не оставляет пар: выпадет { $tile } — и игре конец.
no-pair = Ход { $key } не оставляет пар на тесном поле.
runs-out = После хода { $key } в { $games }% случаев игра закончится за { moves }.
leaves-corner = Ход { $key } уводит { $tile } из угла.
outgrows-corner = Ход { $key } собирает плитку крупнее той, что стоит в углу.
may-lose-corner = После хода { $key } в { $games }% случаев угол будет потерян за { moves }.
leaves-row = После хода { $key } { $tile } покинет { $row }, где место крупных плиток.
opens-row = После хода { $key } { $row } с крупными плитками станет неполным.
leaves-wall = После хода { $key } плитки покинут { $row }, где место крупных.
trap-forces = После хода { $key } слишком тесно: новая плитка может вынудить ход { $forced }.
trap-costs-corner = После хода { $key } слишком тесно: новая плитка может выгнать { $tile } из угла.
trap-outgrows-corner = После хода { $key } из-за новой плитки старшая может оказаться вне угла.
trap-either = После хода { $key } слишком тесно: новая плитка может вынудить ход { $forced } или отнять угол.
cuts-off = Ход { $key } оставляет { $tile } взаперти среди крупных плиток.
harder = После хода { $key } выиграть труднее.

## Advice

most-words = 24
hint = Жмите { $keys }. { $reason }
hint-exception = На этот раз жмите { $key }. { $reason }
hint-bare = Жмите { $keys }.
hint-only-move = Жмите { $key }: другого хода нет.
hint-equal = Жмите { $keys }: ходы равноценны.
hint-lost = Любой ход завершит игру.
new-home = Теперь вы строите { $row } от угла { $corner }, так что не жмите { $avoid }.
better-for = Лучше { $better }. { $reason }
better-against = { $reason } Лучше { $better }.
better-bare = { $better } лучше, чем { $key }.
tutor-stop = Стоп! { $reason } Ещё раз { $key } — сыграть; { $hint } — подсказка.
    .short = Стоп! { $reason } Ещё раз { $key } — сыграть.
    .shorter = Стоп! { $reason }
    .shortest = Стоп! Ещё раз { $key } — сыграть.
after-move = После хода { $key }

## A move in a word

move-rated = { $key }, { $word }
move-best = лучший
move-as-good = не хуже
move-okay = можно
move-worse = хуже
move-risky = риск
move-fatal = проигрыш
move-mistake = ошибка
move-big-mistake = грубая ошибка
move-blocked = нет хода
played = { You } нажал{ verb-ending } { $key }: { $word }.
which-move = Какой ход?
chance-title = Шанс на { $goal }
chance-title-expert = Шанс эксперта на { $goal }
chance-for-expert = для эксперта
sure-win = { $goal } за { $count }

## Practice

practice-right = Верно! { $reason }
practice-right-against = Верно! { $key }, а не { $worse }. { $reason }
practice-right-bare = Верно!
practice-wrong = Нет. { $reason }
practice-also-right = Да, { $key } годится. Подсказка выбрала бы { $better }.
practice-title = Задача { $number } из { $count }
practice-task = Здесь, на { $number }-м ходу, была ошибка. Найдите ход лучше.
    .turned = Ошибка из вашей партии, поле повёрнуто. Найдите ход лучше.
practice-looking = Поиск ваших ошибок…
practice-nothing = Здесь нет ошибок, подходящих для задач. Задачи есть в уроках.
practice-no-choice = Ход { $number } пропущен: там был лишь один другой ход.
practice-result = С первой попытки решено { $right } из { $count }.
    .all = С первой попытки решено { $count } из { $count }. Отлично!
mark-tried = попытка

## The course

course-title = Как побеждать
course-passed = пройден
course-at-board = задача { $number } из { $count }
course-passed-at-board = пройден; снова задача { $number }
course-real-game = Настоящая партия
    .sentence = Новая партия с тренером: он остановит ход, который нарушает урок.
course-own-mistakes = Ваши ошибки
    .sentence = Позиции, в которых вы ошиблись; ответ скрыт.
lesson-title = Урок { $number }/{ $count }: { $name }
lesson-passed = Урок пройден! Дальше: { $name }.
lesson-passed-last = Урок пройден! Он был последним. Теперь сыграйте партию с тренером.
example = Пример
example-opening = Пример: сначала ход, которого надо избегать, затем верный.
tip-corner = Пока нижний ряд полон, ход Вправо безопасен. Если угол спасает только Вверх, жмите Вверх.
tip-no-trap = Опасен сплошной блок без пар: полные ряды или полные столбцы.
tip-last-pair = Это важно, когда после хода осталась бы одна свободная клетка.
tip-chain = Когда нижний ряд полон, ход Вправо ставит плитки над его концом.
tip-merge = Змейка важнее. Соединяйте плитки, только если ей это не вредит.
tip-way-back = Уберите мелкую плитку, занявшую угол, или соедините её.
tip-finish = Тогда всё остальное неважно, даже угол.
example-again = Снова та же позиция.
example-again-chain = Снова та же позиция. Важнее всего плитки у самого угла.
task-progress = Задача { $number }/{ $count }, ход { $made }/{ $moves }
task-hold = Сделайте { moves }, не нажимая { $avoid } и держа старшую плитку в углу { $corner }.
task-last = Продержитесь { moves }.
task-home = Приведите { $tile } в угол { $corner } за { moves }.
task-win = Соберите { $tile } за { moves }.
task-make = Соберите новую плитку { $tile } за { moves }, не теряя угла.
task-done = Готово!
task-missed = Не вышло. { $reason }
task-missed-bare = Не вышло. Те же ходы дают те же плитки, так что попробуйте иначе.
task-stop = Стоп! { $reason }
only-watching = Это окно только для просмотра.
course-real-game-begins = Выберите угол и держитесь его. Тренер включён.
mark-no = нет
mark-yes = да
mark-stop = стоп
mark-play = сюда

## Numbers and dates

decimal-mark = ,
day-and-month = { $day } { $month ->
    [1] янв
    [2] фев
    [3] мар
    [4] апр
    [5] мая
    [6] июн
    [7] июл
    [8] авг
    [9] сен
    [10] окт
    [11] ноя
   *[12] дек
}
month-and-year = { $month ->
    [1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
   *[12] Декабрь
} { $year }
first-weekday = 1
weekday = { $day ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Вс
}

## Play

label-size = Размер
label-goal = Цель
label-new-tiles = Новые плитки
label-seed = Код партии
label-daily-game = Игра дня
label-tutor = Тренер
endless = без конца
on = вкл
off = выкл
note-guest = Чужая партия
note-set-up = С заданной позиции
note-elsewhere = Из другой программы
note-computer = Играл компьютер
note-branch = Продолжена из разбора
move-changes-nothing = Ход { $key } ничего не меняет.
no-move-left = Ходов больше нет.
no-more-moves = Больше ходить нельзя: { $cause }
passed-best = Новый рекорд! Прежний — { GROUPED($score) }.
fastest-yet = Ваше лучшее время до { $tile }: { $time }!
daily-offer = { $key } — начать игру дня. Вы играете { days } подряд.
    .short = { $key } — начать игру дня.
guest-offer = Если партия ваша, отметьте это в меню: { $key }
follow-offer = { $key } — продолжить запись партии.
undo-offer = { $count ->
    [0] { $key } вернёт прошлую партию.
   *[other] { $key } вернёт прошлую партию: { points }.
}
    .short = { $key } вернёт партию: { $score }.
undone = Ход отменён.
redone = Ход возвращён.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.
now-mine = Теперь эта партия ваша.
now-guests = Партия снова чужая и в рекорды не идёт.
computer-plays = Играет компьютер: { $speed }
mark-wait = стоп
speed = { moves } в секунду
full-speed = без задержек
speed-is = Скорость: { $speed }
foreign-letter = Играйте стрелками или включите английскую раскладку.
left-todays-game = Вы вышли из игры дня.
left-daily-game = Вы вышли из игры за { $date }.
game-not-saved = Партия не сохранена: { $cause }
too-small = Окно слишком мало
    Нужно { $size }
    .on-two-lines = мало места
        { $size }
    .on-one-line = мало места: { $size }
    .bare = мало места

## The menu

menu-title = Меню
menu-mine = Это моя партия
menu-race = Как идёт дуэль
menu-new = Новая игра
menu-calendar = Игры дня
menu-practice = Как побеждать
menu-review = Разбор партии
menu-share = Поделиться / дуэль
menu-games = Партии и прогресс
menu-autoplay = Автоигра
menu-edit = Задать позицию
menu-guest = Это не моя партия
menu-settings = Настройки
menu-quit = Выход
menu-entry-spoken = { $entry }: введите { $command }.

## Settings

label-theme = Тема
theme-is = Тема: { $name }
label-language = Язык
label-animation = Анимация
label-sound = Звук
label-clock = Часы
label-mouse = Мышь
label-smooth-tiles = Гладкие плитки
slow = медленная
normal = обычная
fast = быстрая
settings-prompt = Введите change и номер или «назад».
choose-a-number = Выберите число от 1 до { GROUPED($count) }.
tutor-on = Тренер включён: он предупредит о грубой ошибке.
tutor-off = Тренер выключен.

## Endings, and the questions that guard a game or a record

you-win = Победа!
game-over = Игра окончена
you-win-game-over = Победа! Игра окончена
won-in = { $tile } за { moves } ({ $time })
first-win = Ваша первая плитка { $tile }!
final-score = { points }
    .best = { $score } · новый рекорд
    .ranked = { $score } · { $rank }-е место в топе
bring-back = { $count ->
    [0] Вернуть прошлую партию? Эта сохранится.
   *[other] Вернуть прошлую партию ({ points })? Эта сохранится.
}
    .title = Вы в начале партии
autoplay-question = Отдать игру компьютеру?
    .text = Очки перестанут идти в рекорд, пока вы не отмените его ходы.
hint-question = Взять подсказку?
review-question = Разобрать сейчас?
stake-race = Пока вы ведёте дуэль без помощи. Помощь будет отмечена в результате.
stake-daily = Игра дня пока идёт без помощи. Помощь будет отмечена в результате.
stake-record = Это ваш лучший счёт без помощи. Этот рекорд перестанет расти.

## Line mode

typed =
    .left = влево налево
    .up = вверх
    .right = вправо направо
    .down = вниз
    .undo = отменить отмена
    .restart = заново
    .hint = подсказка
    .menu = меню
    .help = справка помощь
    .back = назад
    .quit = выход
    .yes = да
    .cancel = нет
spoken-undo-offer = { $count ->
    [0] Введите «отменить», чтобы вернуть прошлую партию.
   *[other] Введите «отменить», чтобы вернуть прошлую партию: { points }.
}
spoken-bring-back = { $count ->
    [0] Вы в начале партии. Пустая строка вернёт прошлую партию.
   *[other] Вы в начале партии. Пустая строка вернёт прошлую партию: { points }.
}
spoken-daily-offer = Игра дня ждёт: введите today. Вы играете { days } подряд.
spoken-game-over = Игра окончена: { $score }.
    .prompt = Введите «заново», «отменить», learn, review или «меню».
spoken-race-offer = Введите race, чтобы увидеть оба результата.
spoken-guest-offer = Это чужая партия, в рекорды она не идёт. Если она ваша, введите mine.
spoken-new = Новая игра.
spoken-resumed = Партия продолжается.
spoken-review-move = Перед ходом { $number } из { $count }.
    .prompt = Введите next или previous для перехода по ошибкам или «назад».
    .prompt-with-better = Введите better, чтобы увидеть лучшие ходы, next или previous для перехода по ошибкам или «назад».
spoken-review-end = Конец, после хода { $count }.
    .prompt = Введите previous, before, resume или «назад».
spoken-go-to-move = Введите go и номер хода.
spoken-figure = { $label }: { $figure }.
spoken-progress-prompt = Введите learn, list или «назад».
spoken-challenge-offer = Введите challenge, чтобы вызвать друга на дуэль.
spoken-file-offer = Для чата это слишком длинно. Введите file, чтобы сохранить в загрузки.
spoken-help = Эта партия: { $help }. Рекорд без помощи: { $best }.
spoken-score = Счёт { $score }.
spoken-no-such-line = Ряды и столбцы нумеруются от 1 до { $size }.
spoken-race-row = { $label }: вы — { $own }; { $who ->
    [self] раньше
   *[rival] соперник
} — { $rivals }.
spoken-race-prompt = Введите challenge для ответа или «назад».
    .with-review = Введите challenge для ответа, review для разбора второй партии или «назад».
spoken-games = { games }, начиная с последней.
    .none = Партий пока нет. Введите «назад».
    .none-but-deleted = Партий пока нет. Введите «назад» или «отменить», чтобы вернуть удалённую.
    .top-ten = Десять лучших: { $scores }.
    .prompt = Введите resume, review, race или delete и номер. Или pagedown, progress, practice, «назад».
spoken-game = { $number }: { $played }, счёт { $score }, плитка { $tile }, { moves }, { $rules }, { $note }.
    .current = { $game } Это ваша текущая партия.
spoken-delete = Удалить партию ({ points })? Введите «да» или «нет».
    .with-record = Удалить партию ({ points })? Введите «да» или «нет». В ней рекорд: takeback удалит и его.
spoken-calendar-prompt = Введите play для игры за { $day } или play и число месяца. Или earlier, later, «назад».
spoken-help-opening = Введите слова или клавиши и нажмите Enter. N — число. Пустая строка читает экран заново.
spoken-command = { $names }: { $text }
spoken-move = { $key }.
    .merging = { $key }: получилось { $tiles } (+{ GROUPED($count) }).
    .and-tile = { $slide } Новая плитка { $tile }: { $cell }.
spoken-line = { $keys }, свободных клеток: { $count }
    .stuck = { $keys }, и ходов больше нет
    .making = { $keys }, и выходит { $tile }
spoken-empty = пусто
spoken-row = Ряд { $number }: { $cells }.
spoken-column = Столбец { $number }: { $cells }.
spoken-scores = Счёт { $score }. Рекорд { $best }. { moves }.
spoken-example-prompt = Введите next, чтобы попробовать самим, или «назад».
spoken-task-prompt = Введите ход, «подсказка», example или «назад».
    .done = Введите next или «назад».
    .missed = Введите again или «назад».
    .going-on = Ещё { moves }. Введите ход, «подсказка» или «назад».
spoken-practice-prompt = Или введите answer, skip, «назад».
    .over = Введите «назад».
    .done = Введите next.
    .told = Сделайте этот ход или введите next.
spoken-course-step = { $number }: { $name }. { $sentence }
    .with-state = { $number }: { $name }, { $state }. { $sentence }
spoken-course-prompt = Введите lesson для шага { $number }, lesson и номер, mistakes или «назад».
spoken-comparison = { $name }: начало.
    .step = { $name }, ход { $number }, { $step }.
    .prompt = Введите after или before для шага или «назад».
spoken-new-tile-prompt = Введите place и { $cells }.
spoken-numbered-cell = { $number } — { $cell }
spoken-editor-prompt = Сейчас { $cell }. Введите cell или tile и число либо всё поле одной строкой. Или «отменить», follow, play, «назад».
    .following = Введите следующий ход или other, если выпала другая плитка. Или «отменить», play, «назад».
    .withheld = Введите «подсказка», чтобы узнать шансы. Это считается помощью, как и follow.
spoken-opening = Введите «влево», «вправо», «вверх» или «вниз». Остальное — «справка».
spoken-cut-challenge = Вызов обрезан или изменён. Если он разбит на строки, вставьте остальное.
spoken-first-row = Похоже на начало поля: введите остальное. Чтобы сыграть цифрами как клавишами, пишите их без пробелов.
line-too-long = строка длиннее предела в 1 МиБ: из неё ничего не сыграно
line-question = Для этого введите { $name } без вопросительного знака.
line-bare-number = Перед { $number } нужна команда. { $advice }
line-mixed = Ничего не сделано: клавише «{ $word }» нужна отдельная строка. Подряд идут только ходы, отмена и возврат.
line-full-screen = «{ $name }» работает только в полноэкранном режиме.
line-count = После { $name } можно указать число от 1 до { GROUPED($count) }.
line-needs-number = После { $name } нужно число.
line-takes-no-number = После { $name } число не нужно.
line-out-of-place = «{ $name }» здесь не действует. { $advice }
line-unknown = Неизвестное слово «{ $word }». { $advice }
line-advice = Введите «справка».
    .back = Введите «назад» или «справка».
    .cancel = Сначала ответьте или введите «нет» или «справка».

## A new game

meaning-size = Размер поля
meaning-goal = Плитка, которая даёт победу
meaning-new-tiles = Какие плитки появляются
meaning-seed = Введите код: те же плитки
meaning-daily = Одни и те же плитки у всех
meaning-tutor = Предупредит о грубой ошибке
only-english = Для других языков нужны UTF-8 и выключенный ascii.
random = случайный
today = сегодня
not-allowed = { $number } здесь не подходит.
daily-too-old = Можно вернуться не больше чем на { days }.
spoken-new-game = Новая игра: размер { $size }, цель { $goal }, новые плитки { $tiles }, код { $seed }.
    Введите size, target, spawn или seed и число, затем start. Или daily, cancel.

## Pasting and opening

pasted-result = В этой партии те же плитки, что и во вставленном результате.
pasted-nothing = Не вставлено: это не поле и не партия.
not-pasted = Не вставлено: { $cause }
cause-watching = это окно только для просмотра
not-opened = Не открыто: { $cause }
pasted-flaw = Пропущено при вставке: { $cause }
pasted-game = Это вставленная партия.
cannot-start = Отсюда начать нельзя: { $cause }.
tiles-seen = Вы уже видели эти плитки, а это считается помощью.

## The editor

editor-new-game = Поле изменилось, так что это новая партия.
editor-refusal = Этот ход { $cause }.
editor-resumed = Ваша позиция осталась как была.
editor-undo-offer = Отмена вернёт позицию, которую вы задавали.
editor-keeps = Позиция сохранится до выхода из игры.
editor-no-cell = Клетки с таким номером нет.
editor-no-tile = Плитка — это степень двойки от { $smallest } до { $largest }.
editor-empty = На поле нет плиток.
editor-title = Задать позицию
    .text = Выберите клетку и введите число или удвойте его щелчком. Или вставьте позицию.
editor-withheld = { $key } покажет шансы; это считается помощью.
    .short = { $key }: шансы (подсказка)
following-title = Запись партии: ход { $number }
    .text = Сделайте здесь тот же ход и отметьте новую плитку. { $key } меняет её с { $small } на { $large }.
where-is-the-tile = Где появилась новая плитка?

## The list of games

game-deleted = Удалено. { $key } вернёт партию.
game-restored = Партия возвращена.
games-title = Партии: { $number } из { $count }
games-none = Партий пока нет. Сделайте ход, и партия появится здесь.
top-ten = Десять лучших
column-played = Дата
column-tile = Макс.
column-rules = Правила
state-won = победа
state-over = окончена
state-open = не окончена
mark-guest = чужая
mark-branch = продолжение
mark-copy = копия
mark-race = дуэль
mark-daily = игра дня
played-at = { $day } { $time }
game-note = { $rules } · { moves }
    .no-help = { $rules } · { moves }, без помощи
delete-question = Удалить эту партию?
    .text = В ней { points }. Её можно будет вернуть.
    .with-record = В ней { points } и рекорд; он останется. Её можно будет вернуть.

## The review

no-mistake-before = Раньше ошибок нет.
no-mistake-after = Дальше ошибок нет.
mark-played = сыграно
mark-better = лучше
move-of = Ход { $number } из { $count }
mistake-of = Ошибка { $number } из { $count }
review-end = Конец партии: { moves }
reviewing = Разбор: { $percent }%
review-is-rough = На таком поле советы приблизительны.
move-lost-the-game = Ход { $number } стоил партии. { $reason }
move-cost-most = Дороже всего обошёлся ход { $number }. { $reason }
go-to-move = Перейти к ходу
    .typed = { $number } из { $count }
what-happened = Как было
what-could-be = Как могло быть
step = { $key }: шанс на { $goal } — { $figure }
    .over = { $key }: игра окончена
    .made = { $key }: есть { $goal }
    .certain = { $key }: { $figure }

## Races

counts-as-help = Это помощь. Нажмите ещё раз.
your-rival = { $who ->
    [self] прошлой партии
   *[rival] соперника
}
rival-as-object = { $who ->
    [self] прошлую партию
   *[rival] соперника
}
race-rival = { $who ->
    [self] Раньше
   *[rival] Соперник
}
race-you = Вы
race-board = { $name }: { $score }
race-start = Дуэль: обойдите { rival-as-object } ({ points }).
    .short = Дуэль: побейте { GROUPED($count) }
race-ahead = На этом ходу вы опережаете { rival-as-object } на { points }.
    .short = Дуэль: впереди на { GROUPED($count) }
race-behind = На этом ходу вы отстаёте от { your-rival } на { points }.
    .short = Дуэль: позади на { GROUPED($count) }
race-level = На этом ходу у вас столько же, сколько у { your-rival }.
    .short = Дуэль: поровну
race-won = Вы обошли { rival-as-object } на { points }!
race-lost = Вы отстали от { your-rival } на { points }.
race-drawn = Ничья.
race-passed = Вы уже обошли { rival-as-object } на { points }.
race-short = До итога { your-rival } ещё { points }.
race-same = У вас столько же очков, сколько у { your-rival }.
race-table = Дуэль
race-chart = Кто был впереди, в очках
race-chart-lead = { $name } +{ $lead }
race-chart-level = поровну
race-made = есть
race-not-made = нет
label-help = Помощь
label-time-to = Время до { $tile }
undos = { $count ->
    [one] { GROUPED($count) } отмена
    [few] { GROUPED($count) } отмены
   *[many] { GROUPED($count) } отмен
}
hints = { $count ->
    [one] { GROUPED($count) } подсказка
    [few] { GROUPED($count) } подсказки
   *[many] { GROUPED($count) } подсказок
}
help-none = нет
help-some = была
help-computer = компьютер
help-both = { $undos }, { $hints }

## Progress

reading-games = Чтение ваших партий…
progress-chart = Ваш счёт от партии к партии
label-games = Партии
label-wins = Победы
label-largest-tile = Старшая плитка
label-best-no-help = Рекорд без помощи
label-fastest = Время до { $tile }
trend-unknown = { $count ->
    [one] Доиграйте ещё { $count } партию, чтобы увидеть свой прогресс.
   *[other] Доиграйте ещё { games }, чтобы увидеть свой прогресс.
}
trend-rising = Есть прогресс: средний счёт поднялся с { $before } до { $now }.
trend-steady = Явных перемен пока нет: средний счёт последних партий — { $now }.
trend-falling = Средний счёт снизился с { $before } до { $now }.

## Sharing

result = { points }, плитка { $tile }, { $help }
    .with-streak = { $result }, { days } подряд
no-help = без помощи
with-help = была помощь
by-someone-else = чужая партия
from-a-board = с заданной позиции
from-elsewhere = из другой программы
challenge-message = Побьёте мой счёт { GROUPED($count) }? Запустите tty2048 и вставьте туда всё это.
    .answer = На ваших плитках у меня { GROUPED($count) }. Вставьте всё это в игру.
share-title = Ваш результат
challenge-title = Вызов другу
    .answer = Ответ на вызов
challenge-how = Отправьте это сообщение. Друг вставит его в игру и сыграет с вами на тех же плитках.
    .short = Отправьте это другу.
challenge-not-shown = Сообщение здесь не помещается. Его выведет tty2048 share.
challenge-too-long = Партия слишком длинна для чата. Отправьте её файлом: его можно перетащить в окно игры.
challenge-saved = Отправьте этот файл: { $path }
challenge-not-saved = Не сохранено: { $cause }
no-challenge = Партия с заданной позиции или из другой программы не может стать вызовом. Её файл выведет tty2048 export.
copied = Скопировано.
copy-sent = Текст должен быть в буфере обмена. Если нет, выделите его, удерживая Shift.
copy-in-tmux = Текст в буфере tmux. Если не вставится, выделите его, удерживая Shift.
copy-by-hand = Чтобы скопировать вручную, выделите текст, удерживая Shift.

## Daily games

calendar-title = Игры дня
    .with-streak = Игры дня · { $streak }
streak = { days } подряд
day-played = { $day }: { points }, старшая плитка { $tile }
    .short = { $day }: { $tile }
day-not-played = { $day }: ещё не сыграна
day-today = Сегодня у всех одни и те же плитки.

## The help screen

help-title = Клавиши
    .game = Как играть
help-rules = Правила
    .text = Сдвигайте плитки клавишами или мышью. Две одинаковые при встрече складываются. Соберите { $tile }, чтобы победить. Каждый ход сохраняется.
    .endless = Сдвигайте плитки клавишами или мышью. Две одинаковые при встрече складываются. Продержитесь как можно дольше. Каждый ход сохраняется.
help-strategy = Как побеждать
    .text = Держите старшую плитку в углу, а следующие по величине — в одном ряду с ней. Если это нижний ряд, не жмите Вверх.
help-no-help = Игра без помощи
    .text = Пока вы не отменяли ход, не получали подсказку или совет тренера и не разбирали неоконченную партию, счёт и время идут ещё и в отдельные рекорды.
help-chances = Шанс на 2048
    .text = Как часто программа, которая следует урокам, собирает 2048 из такой позиции. После победы это шанс эксперта на следующую плитку. «2048 за 4» — верная победа за четыре хода.

## Buttons

button-back = назад
button-cancel = отмена
button-speed = скорость
button-next = дальше
button-again = ещё раз
button-start = начать
button-choose = выбор
button-tile = плитка
button-chances = шансы
button-clear = очистить
button-follow = запись
button-play = играть
button-other-tile = другая плитка
button-review = разбор
button-play-on = доиграть
button-edit = изменить
button-resume = играть
button-race = дуэль
button-delete = удалить
button-practise = задачи
button-progress = прогресс
button-with-its-record = и рекорд тоже
button-scroll = прокрутка
button-page = страница
button-try-again = ещё раз
button-whole-lesson = весь урок
button-try-it = попробовать
button-step = шаг
button-yes = да
button-take-over = вручную
button-hide = скрыть
button-games = партии
button-go-back = вернуть
button-keep-playing = продолжить
button-close = закрыть
button-change = изменить
button-share = поделиться
button-challenge-friend = вызвать друга
button-your-move = ваш ход
button-answer = ответ
button-skip = пропустить
button-their-game = партия соперника
button-send-yours = отправить свою
button-go = перейти
button-mistakes = ошибки
button-compare = сравнить
button-pause = пауза
button-play-again = заново
button-learn-to-win = уроки
button-see-board = к полю
button-open = открыть
button-save-file = сохранить файл
button-from-start = с начала

## What each command does

does-this-help = эта справка
does-games-and-progress = партии и прогресс
does-share = поделиться / дуэль
does-how-race-stands = как идёт дуэль
does-watch-better-moves = показать лучшие ходы
does-let-computer-play = отдать игру компьютеру
does-go-back = назад
does-cancel = отмена
does-next-theme = следующая тема
does-save-and-quit = сохранить и выйти
does-suspend = приостановить
does-redraw = перерисовать
does-next-move = следующий ход
does-move-before = предыдущий ход
does-better-moves-again = снова лучшие ходы
does-previous-mistake = предыдущая ошибка
does-next-mistake = следующая ошибка
does-back-to-review = назад к разбору
does-try-left = попробовать влево
does-try-up = попробовать вверх
does-try-down = попробовать вниз
does-try-right = попробовать вправо
does-start-this-step = начать этот шаг
does-practise-your-mistakes = задачи из ваших ошибок
does-step-above = шаг выше
does-step-below = шаг ниже
does-choose-cell = выбрать клетку, считая по рядам с 1
does-double-tile = удвоить плитку
does-show-chances = показать шансы
does-halve-tile = уменьшить плитку вдвое
does-put-this-tile-in-cell = поставить плитку в клетку; 0 — пусто
does-empty-cell = очистить клетку
does-empty-board = очистить поле
does-undo-last-edit = отменить изменение
does-follow-game-elsewhere = запись внешней партии
does-play-from-here = играть с этой позиции
does-cell-to-left = клетка слева
does-cell-above = клетка выше
does-cell-below = клетка ниже
does-cell-to-right = клетка справа
does-it-was-other-tile = выпала другая плитка
does-cell-where-tile-came = клетка с новой плиткой
does-take-move-back = отменить ход
does-review-this-game = разбор этой партии
does-play-on-here = играть дальше здесь
does-it-went-left = ход был влево
does-it-went-up = ход был вверх
does-it-went-down = ход был вниз
does-it-went-right = ход был вправо
does-bring-back-deleted-game = вернуть удалённую партию
does-choose-game-by-its-number = выбрать партию по номеру
does-ten-games-up = на десять партий вверх
does-ten-games-down = на десять партий вниз
does-newest-game = самая новая партия
does-oldest-game = самая старая партия
does-resume-game = продолжить партию
does-race-this-game = дуэль с этой партией
does-delete-game = удалить партию
does-practise-recent-mistakes = задачи из недавних ошибок
does-practise-this-game = задачи из этой партии
does-statistics-and-progress = статистика и прогресс
does-delete-its-records-too = удалить и её рекорды
does-game-above = партия выше
does-game-below = партия ниже
does-run-command = выполнить команду
does-page-up = на страницу вверх
does-page-down = на страницу вниз
does-scroll-up = прокрутить вверх
does-scroll-down = прокрутить вниз
does-try-this-board-again = решить задачу заново
does-go-on = дальше
does-lesson-from-its-start = урок с начала
does-try-it-yourself = попробовать самим
does-examples-next-step = следующий шаг примера
does-hint = подсказка: какой ход
does-move-left = ход влево
does-move-up = ход вверх
does-move-down = ход вниз
does-move-right = ход вправо
does-take-help = принять помощь
does-take-over = играть вручную
does-hide-hint = скрыть подсказку
does-tutor = тренер: ловит грубые ошибки
does-undo = отменить ход
does-restart = начать заново
does-play-todays-game = игра дня
does-set-up-board = задать позицию
does-it-is-my-own-game = это моя партия
does-it-is-someone-elses-game = это чужая партия
does-redo = вернуть отменённое
does-go-back-to-game-before = вернуть прошлую партию
does-keep-playing = играть дальше
does-close-box = закрыть окно
does-choose-row = выбрать строку
does-choice-before = предыдущий вариант
does-next-choice = следующий вариант
does-row-below = строка ниже
does-cells-along-side = клеток по стороне, от 3 до 8
does-tile-that-wins = победная плитка; 0 — без конца
does-smaller-new-tile = меньшая новая плитка, 2 или 1
does-seed-that-fixes-tiles = код, который задаёт плитки
does-todays-game = игра за сегодня или N дней назад
does-start-game = начать партию
does-row-above = строка выше
does-challenge-friend = вызвать друга на дуэль
does-see-answer = показать ответ
does-skip-this-one = пропустить задачу
does-another-round = ещё несколько задач
does-list-of-games = список партий
does-review-your-rivals-game = разбор партии соперника
does-copy-your-answer = скопировать свой ответ
does-undo-your-last-move = отменить последний ход
does-go-to-that-move = перейти к этому ходу
does-go-to-move-by-number = перейти к ходу по номеру
does-first-move = первый ход
does-end = конец партии
does-next-largest-tile = к следующей старшей плитке
does-largest-tile-before = к прошлой старшей плитке
does-play-game-back = воспроизвести партию
does-pause = пауза
does-play-on = доиграть как новую партию
does-practise-these-mistakes = задачи из этих ошибок
does-copy-this-board = скопировать позицию
does-edit-this-board = изменить позицию
does-play-again = сыграть ещё раз
does-learn-to-win = уроки: как побеждать
does-list-lessons = список уроков
does-new-game = новая игра: размер, цель
does-menu = меню
does-settings = настройки
does-see-board = показать поле
does-open-this-entry = открыть этот пункт
does-change-setting-of-that-number = изменить настройку с этим номером
does-save-challenge-as-file = сохранить вызов в файл
does-play-this-days-game = начать игру этого дня
does-month-before = предыдущий месяц
does-month-after = следующий месяц
does-day-before = предыдущий день
does-day-after = следующий день
does-week-before = предыдущая неделя
does-week-after = следующая неделя
does-daily-games = игры дня
does-faster = ускорить автоигру, повтор
does-slower = замедлить
does-say-board = всё поле
does-say-score = счёт
does-say-row = один ряд, считая сверху
does-say-column = один столбец, считая слева

## Errors in a board, the rules or a challenge

board-error-size = рядов: { $size }, а размер поля должен быть от 3 до 8
board-error-cells = клеток в строке: { $count }, это не квадрат; нужно 9, 16, 25, 36, 49 или 64
board-error-ragged = клеток в ряду { $row }: { $cells }, а нужно { $rows }, по числу рядов
board-error-tile = в ряду { $row } стоит { $text }, а это не плитка: нужна степень двойки, а не её показатель, или 0 для пустой клетки
board-error-large = плитка { $tile } слишком велика: предел — { $limit }
board-error-empty = на поле нет плиток: нужна хотя бы одна, например 2
board-error-mismatch = поле { $board }×{ $board }, а задан размер { $size }
board-error-one = на поле есть плитка 1, для неё нужно --spawn 1,2; таблица показателей не читается
board-error-long = текст больше предела в 1 МиБ для поля
board-error-no-rows = в тексте нет рядов клеток, таких как 2 2 . / . 4 . / . . 8
board-error-labels = подписи рядов идут не сверху вниз
board-error-blanks = пропуски могут быть пустыми клетками или отступами: пишите 0 в каждой пустой клетке и не оставляйте пропусков
board-error-codes = в тексте несколько шестнадцатеричных кодов: оставьте один
rules-error-size = размер { $size } недопустим: сторона поля — от 3 до 8 клеток
rules-error-target = цель { $target } недопустима: нужна степень двойки от 8
move-error-blocked = ход ничего не меняет
move-error-limit = партия достигла предела в 10 миллионов ходов
challenge-damaged = вызов обрезан или изменён при пересылке: скопируйте его заново целиком
challenge-newer = вызов создан более новой версией
challenge-impossible = в вызове невозможная партия
challenge-several = в тексте несколько вызовов: скопируйте один
too-many-moves = ходов больше предела в 10 миллионов

## Errors in a game file

file-too-large = больше предела в { $limit }
file-empty = файл пуст
file-syntax = это не JSON партии: { $cause }
file-newer = формат { $version } создан более новой версией; эта читает форматы до { $known }
file-field = поле "{ $name }" { $fault }
field-wrong = равно { $value }, а ожидается: { $allowed }
field-missing = отсутствует; ожидается: { $allowed }
field-must-be = неверно; ожидается: { $allowed }
field-twice = указано дважды
field-too-many-tiles = содержит больше записей, чем ходов
field-needs-start = требует поля "start"
field-wrong-tile = содержит { $tile } в записи { $number }, а ожидается { $small } или { $large }
field-wrong-range = содержит { $range }, а ходы идут от 0 до { $count }
allowed-version = целое число от 1
allowed-size = целое число от 3 до 8
allowed-target = степень двойки от 8 или null
allowed-spawn = [2, 4] или [1, 2]
allowed-seed = целое число от 0 до 4294967295
allowed-start = ряды значений плиток
allowed-start-score = целое число до 2⁵²
allowed-moves = строка из L, U, R и D
allowed-tiles = список [ряд, столбец, значение]
allowed-kind = "own", "branch" или "guest"; партия считается чужой
allowed-splits = "seconds" и "moves" для каждой плитки
allowed-first-help = "score" и "tile"
allowed-count = целое число от 0
allowed-id = ID партии
allowed-autoplay = список пар [от, до]
allowed-seconds = число от 0
allowed-played = время по RFC 3339, например 2026-01-31T18:00:00Z
file-move = ход { $number } в "{ $field }" { $fault }
replay-record = элемент { $number } { $fault }
fault-blocked = ({ $key }) ничего не меняет
fault-letter = равен '{ $letter }', а ожидается L, U, R или D
fault-outside = ставит плитку за пределы поля
fault-taken = ставит плитку на занятую клетку: { $cell }
fault-limit = выходит за предел в 1 800 000 записанных ходов
fault-seeded = нельзя записать в партию, где плитки задаёт её код
fault-cut = обрезан
fault-bytes = обрезан или повреждён: в нём есть байты, не образующие букв
fault-alphabet = содержит '{ $letter }', чего нет в алфавите этого формата
fault-tile = содержит плитку, отличную от 2 и 4

## Errors in other programs' games

import-web = состояние веб-игры: { $cause }
import-gnome = сохранение GNOME 2048: { $cause }
import-replay = запись 2048verse: { $cause }
import-only-board = это поле, а не партия: передайте его в --board
import-whole-game = это целая партия, а не поле: передайте её как GAME или в --load
import-unknown = это не файл партии, не вызов, не запись 2048verse и не сохранение веб-игры или GNOME 2048
import-score = счёт { $score } слишком велик
import-shape = поле { $rows }×{ $columns }, а читаются только квадратные от 3×3 до 8×8
import-rows = нужны ряды ({ $rows }), а затем строка со счётом
import-number = «{ $text }» — не число
import-cells = клетки не образуют квадрат со стороной { $size }
import-position = у плитки в cells[{ $x }][{ $y }] другая позиция

## Stored files

read-failed = Не удалось прочитать { $file }: { $cause }
read-newer = Создан более новой версией и не тронут: { $file }
read-foreign = Не тронут, так как чужой или повреждён: { $file }
read-damaged = Пропущен { $file }: он повреждён или это не партия: { $cause }
read-set-aside = Повреждённый файл сохранён как { $file }: { $cause }
read-flaw = Пропущено в { $file }: { $cause }
cause-not-a-file = { $file } — не обычный файл
    .bare = это не обычный файл
cause-open-elsewhere = партия открыта в другом окне
cause-name-taken = мешает файл { $file }; возможно, он от другой программы
cause-over-limit = { $file } превысил бы свой предел
cause-held = { $file } занят другим окном
cause-no-such-game = в нём не названа сохранённая партия
cause-impossible = в нём невозможные данные
cause-saver = сохранение остановилось
cause-computers = её играл сам компьютер
cause-paste-unended = конец текста так и не пришёл
cause-paste-long = текст больше предела в 16 МиБ
os-not-found = Нет такого файла или каталога
os-denied = Нет доступа
os-full = На диске нет места
os-read-only = Файловая система только для чтения
os-not-a-folder = Это не каталог
os-folder = Это каталог
unsaved-current = При следующем запуске может открыться другая партия: { $cause }
unsaved-best = Рекорд не сохранён: { $cause }
unsaved-practice = Уроки и задачи не сохранены: { $cause }
unsaved-setting = Настройка { $name } не сохранена: { $cause }
copy-on-opening = Партия открыта в другом окне: вы продолжаете её копию
copy-on-saving = Файл партии изменён извне: ваши ходы сохраняются в копию
not-deleted = Не удалено: { $cause }
not-restored = Не возвращено: { $cause }
loaded-deleted = Это часть удалённой партии; она возвращена
loaded-beginning = Это начало вашей партии; она остаётся вашей
loaded-best = Эта партия поднимает рекорд с { $best } до { $score }. Если она не ваша, загрузите её с --guest.
race-without-moves = Дуэли не будет: в той партии нет ходов
race-too-long = Дуэли не будет: партия соперника больше предела в 4 МиБ
race-other-tiles = Та партия из другой программы, поэтому новые плитки у вас будут другими
race-own-challenge = Это ваш собственный вызов
exit-saved = Счёт { $score }. Партия сохранена.
exit-not-saved = Счёт { $score }. Партия не сохранена: { $cause }.
exit-failure = { $before } { $failure }.
internal-error = внутренняя ошибка: { $cause }

## Mistakes in config.toml and in a theme

file-line = { $file }, строка { $line }: { $cause }
config-unreadable = { $cause }. Действуют настройки по умолчанию.
config-conflict = Настройки взяты из { $file }. Переименуйте его в config.toml.
config-unknown = настройки `{ $name }` нет
config-bare-word = слову нужны кавычки, как в "nord"; переключатель — true или false
config-twice = `{ $name }` указано дважды
config-below = `{ $name }` должно стоять ниже строки [keys]
config-above = `{ $name }` должно стоять выше строки [{ $table }]
config-one-of = для `{ $name }` допустимы: { $values }
config-not-in-table = `{ $name }` нет среди допустимых: { $values }
config-number = `{ $name }` должно быть числом
config-no-key = «{ $text }» — не клавиша: укажите один символ или имя вроде Left, Space, Ctrl-R
config-reserved = клавишу { $key } нельзя переназначить
config-two-commands = у клавиши { $key } две команды
config-not-utf8 = config.toml не в кодировке UTF-8
config-not-toml = строка { $line } в config.toml — не TOML
config-foreign = сначала исправьте это, если файл не чужой: { $cause }
config-table = `{ $name }` в config.toml — таблица
config-read-only = config.toml доступен только для чтения
config-dead-link = config.toml — ссылка в никуда
theme-colour = запишите цвет шестью цифрами, например "#edc22e"

## The subcommands

cli-no-games = Партий пока нет. Запустите tty2048 и сделайте ход: партия появится здесь.
column-id = ID
column-state = Статус
daily-of = игра дня { $date }
rules-and-mark = { $rules }, { $mark }
show-score = Счёт { $score }
    .with-best = Счёт { $score }, рекорд { $best }
show-state = { moves } за { $time }, { $state }. { $rules }, код { $seed }.
review-heading = Счёт { $score } за { moves }
review-moment = Ход { $number }: { $key }, { $word }
review-better = Лучшие ходы при возможных новых плитках: { $line }.
review-accuracy = Ходов без нарушения правил: { $percent }%. Правила действуют с плитки 32.
stats-none = Оконченных партий на { $rules } пока нет. Выиграйте или доиграйте одну, и она зачтётся.
stats-elsewhere = Ещё { games }: { $command }
stats-fastest = Лучшее время до { $tile }: { $time }. Меньше всего ходов: { $moves }.
stats-streak = Игры дня: { days } подряд.
label-average = В среднем
column-reached = Дошли
column-ended = Партий
sim-heading = { $player }: { games } на { $rules }, с кода { $seed }
sim-margin = { $mean } ± { $margin } (доверительный интервал 95%)
sim-moves = { GROUPED($count) } за { $seconds } с
sim-interrupted = прервано; итог: { games }
sim-seeds = --seed плюс --games выходит за последний код, 4294967295
sim-kept = { $cause }; сыгранное записано в { $file }
sim-not-kept = { $cause }; партия не сохранена: { $error }
sim-other-file = это не файл партии, поэтому он не заменён
bot-failure = код { $seed }, ход { $number }, поле '{ $board }': { $cause }
    .after = { $cause } (он вывел «{ $text }»)
bot-illegal = бот ответил «{ $text }», а допустимы ходы { $legal }
bot-terminal = бот обратился к терминалу, а поля приходят ему на стандартный ввод
bot-timeout = бот не выдал строку за { $seconds } с; сбрасывает ли он буфер вывода?
bot-long = бот не закончил строку
bot-exited = бот завершился без ответа

## Errors on the command line

cli-no-home = домашнего каталога нет: укажите каталог через --data-dir
cli-result = это краткий результат без ходов: его последняя строка запускает те же плитки
cli-no-such-game = { $name }: нет ни такого файла, ни такого ID в `tty2048 games`
cli-no-game = партий пока нет: запустите tty2048 и сыграйте
cli-standard-input = стандартный ввод
cli-not-saved = партия не сохранена
cli-no-terminal = для полного экрана нужен терминал; --plain позволяет играть построчно
    .to-watch = для этого нужен терминал; без него есть --plain и подкоманды sim и review
cli-export = экспорт невозможен: { $cause }
usage = { $cause } (см. --help)
usage-game-flags = флаги выбора партии нельзя ставить перед подкомандой; её собственные перечислены в её --help
usage-json = --json указывают с подкомандой, которая печатает отчёт, например show
usage-unknown = неизвестный аргумент '{ $word }'
    .similar = неизвестный аргумент '{ $word }'; может быть, '{ $similar }'?
usage-value = недопустимое значение '{ $value }' для '{ $flag }': { $cause }
usage-no-value = для '{ $flag }' нужно значение
usage-twice = '{ $flag }' указан дважды
usage-conflict = '{ $flag }' нельзя использовать вместе с '{ $other }'
usage-missing = требуется '{ $flag }'
usage-not-utf8 = один из аргументов не в UTF-8
usage-other = '{ $flag }' нельзя использовать так
value-one-of = возможны только { $values }
value-range = нужно целое число от { $least } до { $most }
value-target = нужна степень двойки от 8 или none
value-day = нужен день от 2000-01-01 до { $latest } в виде ГГГГ-ММ-ДД
value-seconds = нужно число секунд больше 0
value-tile = плитка — это степень двойки
value-spawn = нужно 2,4 или 1,2
value-unreachable = --target { $target } недостижима: старшая плитка на { $size }×{ $size } — { $tile }
