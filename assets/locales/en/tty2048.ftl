### What a player reads. A message is a whole sentence, or a name.

## The first screen. These are read apart, for a quick launch, and may use no other message.

language-name = English
# Between thousands, in numbers from .from on.
thousands-separator = ,
    .from = 1000
score = Score
best = Best
new-best = New best
label-moves = Moves
label-time = Time
arrow-keys = arrows
button-move = move
button-undo = undo
button-restart = restart
button-hint = hint
button-menu = menu
button-help = help
button-quit = quit
waiting-for-disk = Waiting for the disk…

### Beyond the first screen

## Keys and places

left = Left
up = Up
right = Right
down = Down
two-keys = { $first } or { $second }
three-keys = { $first }, { $second } or { $third }
all-keys = any key
top-left = top left
top-right = top right
bottom-left = bottom left
bottom-right = bottom right
# The tiles along one wall.
top-row = top row
bottom-row = bottom row
left-column = left column
right-column = right column
two-tiles = { $small } and { $large }
board-size = { $size }×{ $size }
    .with-tiles = { $size }×{ $size } with { $tiles }
rules-with-goal = { $board } to { $tile }
rules-endless = { $board }, endless
cell = row { $row }, column { $column }

## Pieces that the messages below share. $voice is "they" for someone else's game.

You = { $voice ->
    [they] They
   *[you] You
}
Your = { $voice ->
    [they] Their
   *[you] Your
}
your = { $voice ->
    [they] their
   *[you] your
}
times = { $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}
moves = { $count ->
    [one] 1 move
   *[other] { GROUPED($count) } moves
}
days = { $count ->
    [one] 1 day
   *[other] { GROUPED($count) } days
}
games = { $count ->
    [one] 1 game
   *[other] { GROUPED($count) } games
}
points = { $count ->
    [one] 1 point
   *[other] { GROUPED($count) } points
}

## The lessons. A sentence has at most 14 words.
## $avoid is the key that leads away from the player's row, $wall the one that leads to it, and $along the one toward the corner.

lesson-corner = Corner
    .sentence = Keep your largest tile { $corner }. Avoid { $avoid }; if forced, press { $wall } next.
lesson-no-trap = No trap
    .sentence = Make sure no new tile can force { $avoid }, or force you off your corner.
lesson-last-pair = Last pair
    .sentence = Never let the new tile end the game: keep a pair, even with { $avoid }.
lesson-chain = Chain
    .sentence = Grow a big-to-small chain from your corner: along the { $row }, then back.
lesson-merge = Merge
    .sentence = Merge the largest pair, or line up a larger. Otherwise prefer { $wall }, then { $along }.
lesson-way-back = Way back
    .sentence = Largest tile out of its corner? Clear a straight path back, even with { $avoid }.
lesson-finish = Finish
    .sentence = Make the winning tile, or line up its two halves, even with { $avoid }.
lesson-in-full = { $name }: { $sentence }
learn-next = Learn next: { $name }
learn-again = Go over again: { $name }
learn-next-in-full = Learn next: { $name }. { $sentence }

## What a game shows that its player has yet to learn

focus-no-corner = { Your } largest tile was in a corner on { moves } in 100.
focus-corner = { You } left { your } corner or pressed { $avoid } { times }.
focus-no-trap = { You } risked being forced off { your } row or corner { times }.
focus-last-pair = { You } left nothing to merge { times }.
focus-chain = { You } missed a better tile for { your } chain { times }.
focus-merge = { You } missed a larger pair { times }.
focus-way-back = { You } missed the way back to { your } corner { times }.
focus-finish = { You } missed the merge that wins { times }.

## How a game went. $goal is a tile, and $number the number of a move.

game-without-moves = There is no move to judge yet.
game-ended-by-mistake = { Your } mistake at move { $number } ended the game, on the way to { $goal }.
game-lost-by-mistake = { Your } mistake at move { $number } cost the chance of { $goal }.
game-lost-by-luck = Bad luck ended the game, worst after move { $number }.
game-lost-without-fault = { You } played the last moves as the hint would, and still missed { $goal }.
game-lost-by-last-move = { Your } last move ended the game.
game-lost-by-slips = Small slips from move { $number } on ended the game.
game-made-despite-mistake = { You } made { $goal }, in spite of a mistake at move { $number }.
game-made = { You } made { $goal } with no mistake.
game-with-mistakes = { $count ->
    [one] One mistake to look at on the way to { $goal }: move { $number }.
   *[other] { $count } mistakes to look at on the way to { $goal }. The costliest is move { $number }.
}
game-without-mistakes = No mistakes so far on the way to { $goal }.

## Reasons. The message says what the better move does, and .worse what the other, $key, does.
## A hint puts "Play Left." before either, and has at most 20 words in all.

# $advised is how many moves are advised.
It = { $advised ->
    [one] It
   *[other] Each
}
wins-now = { It } makes { $tile }.
    .worse = { $key } misses the merge that makes { $tile }.
wins-soon = { It } makes { $tile } in { moves }, whatever tiles come.
    .worse = { $key } misses a sure way to { $tile }.
leads-to = { It } can lead to a new { $tile } within { moves }.
    .worse = { $key } spoils the merges that lead to a new { $tile }.
reaches-corner = { It } puts the { $tile } in the { $corner } corner.
    .worse = { $key } leaves the { $tile } out of the { $corner } corner.
merges-in-corner = { It } merges two { $tile }s in the { $corner } corner.
    .worse = { $key } leaves the largest tile out of the { $corner } corner.
clears-path = { It } gives the { $tile } a clear path to the { $corner } corner.
    .worse = After { $key }, the largest tile has no clear path to the corner.
nears-corner = { It } brings the { $tile } nearer the { $corner } corner, where the largest tile belongs.
    .far = Keep sliding toward one corner, the { $corner }, so that large tiles gather there.
    .worse = { $key } leaves the { $tile } further from the corner.
merges = { It } merges two { $tile }s, to make room.
    .largest = { It } merges the largest pair first: two { $tile }s.
    .in-corner = { It } merges two { $tile }s, and still keeps the { $largest } in its corner.
    .worse = { $key } leaves two { $tile }s unmerged.
keeps-pair = { It } keeps two { $tile }s together, ready to merge.
    .worse = { $key } splits up two { $tile }s.
lines-up = { It } lines up two { $tile }s, to merge next.
    .worse = { $key } leaves two { $tile }s apart.
merges-into-line = { It } merges two { $half }s, which lines up two { $tile }s.
    .worse = { $key } misses a way to line up two { $tile }s.
keeps-next = { It } keeps the { $tile } next to the { $larger }, in order of size.
    .worse = { $key } pulls the { $tile } and the { $larger } apart.
puts-next = { It } puts the { $tile } next to the { $larger }, in order of size.
    .worse = { $key } leaves the { $tile } away from the { $larger }.
merges-next = { It } merges two { $half }s next to the { $larger }.
    .worse = { $key } misses a merge next to the { $larger }.
puts-in-row = { It } puts the { $tile } after the { $larger } in the { $row }.
    .worse = { $key } leaves the { $tile } out of the { $row }.
keeps-row = { It } keeps the { $row } full, so that its tiles stay put.
    .worse = { $key } opens a gap in the { $row }.
fills-row = { It } fills the { $row }, so that its tiles stay put.
    .worse = { $key } leaves a gap in the { $row }.
more-room = { It } leaves more room: { $count } empty cells.
    .worse = { $key } leaves less room.
more-pairs = { It } leaves more pairs to merge.
    .worse = { $key } leaves fewer pairs to merge.
needs-corner = Gather your large tiles along one wall, the { $row }, and so avoid { $key }.

## Reasons that are only against the worse move

ends-game = { $key } leaves nothing to merge, and ends the game.
may-end-game = { $key } leaves nothing to merge: a new { $tile } would end the game.
no-pair = { $key } leaves no pair to merge on a crowded board.
runs-out = After { $key }, { $games } games in 100 are over within { moves }.
leaves-corner = { $key } pulls the { $tile } out of its corner.
outgrows-corner = { $key } makes a larger tile than the one in the corner.
may-lose-corner = After { $key }, { $games } games in 100 lose the corner within { moves }.
leaves-row = { $key } pulls the { $tile } out of the { $row }, where the large tiles belong.
opens-row = { $key } opens a gap in the { $row }, where the large tiles belong.
leaves-wall = { $key } pulls tiles away from the { $row }, where the large ones belong.
trap-forces = { $key } packs the tiles too tight: one new tile could force { $forced }.
trap-costs-corner = { $key } packs the tiles too tight: one new tile could force the { $tile } from its corner.
trap-outgrows-corner = After { $key }, one new tile could leave the largest tile outside the corner.
trap-either = { $key } packs the tiles too tight: one new tile could force { $forced } or cost the corner.
cuts-off = { $key } leaves the { $tile } shut in among much larger tiles.
harder = { $key } makes the game harder to win.

## Advice. $reason is one of the sentences above.

# Where there is a shorter wording, a thought has no more words than this.
most-words = 20
hint = Play { $keys }. { $reason }
hint-exception = Play { $key } this once. { $reason }
hint-bare = Play { $keys }.
hint-only-move = Play { $key }: it is the only move.
hint-equal = Play { $keys }: they are as good as each other.
hint-lost = Every move ends the game.
new-home = You now build along the { $row } from the { $corner }, so avoid { $avoid }.
better-for = { $better } is better. { $reason }
better-against = { $reason } { $better } is better.
better-bare = { $better } is better than { $key }.
tutor-stop = Wait! { $reason } { $key } again plays it; { $hint } shows a better move.
    .short = Wait! { $reason } { $key } again plays it.
    .shorter = Wait! { $reason }
    .shortest = Wait! { $key } again plays it.
after-move = After { $key }

## A move in a word

move-rated = { $key }, { $word }
move-best = best
move-as-good = as good
move-okay = okay
move-worse = worse
move-risky = risky
move-fatal = fatal
move-mistake = mistake
move-big-mistake = big mistake
move-blocked = blocked
played = { You } played { $key }: { $word }.
which-move = Which move?
chance-title = Chance of { $goal }
chance-title-expert = The expert's chance of { $goal }
chance-for-expert = for the expert
sure-win = { $goal } in { $count }

## Practice

practice-right = Yes! { $reason }
practice-right-against = Yes! { $key }, not { $worse }. { $reason }
practice-right-bare = Yes!
practice-wrong = No. { $reason }
practice-also-right = Yes, { $key } will do. The hint has { $better }.
practice-title = Practice: { $number } of { $count }
practice-task = The game went wrong here, at move { $number }. Find a better move.
    .turned = A mistake from one of your games, turned around. Find a better move.
practice-looking = Looking for your mistakes…
practice-nothing = There are no mistakes to practise yet. The lessons have boards to play.
practice-no-choice = Move { $number } is left out: only one other move was possible.
practice-result = You found { $right } of { $count } at the first try.
    .all = You found { $count } of { $count } at the first try. Well done!
mark-tried = tried

## The course

course-title = Learn to win
course-passed = passed
course-at-board = board { $number } of { $count }
course-passed-at-board = passed; again at board { $number }
course-real-game = A real game
    .sentence = A new game with the tutor, which stops a move that breaks a lesson.
course-own-mistakes = Your own mistakes
    .sentence = Boards on which you went wrong, with the answer hidden.
lesson-title = Lesson { $number } of { $count }: { $name }
lesson-passed = Lesson passed! Next: { $name }.
lesson-passed-last = Lesson passed! That was the last. Now try a real game with the tutor.
example = Example
example-opening = An example: first a move to avoid, and then the one to play.
# One more thought at the end of each lesson's example, whose corner is the bottom left.
tip-corner = Right is safe while the bottom row is full. If only Up keeps your corner, press Up.
tip-no-trap = Watch for a solid block with no pair: full rows, or full columns.
tip-last-pair = It matters when a slide would leave only one empty cell.
tip-chain = With the bottom row full, Right brings tiles above its last one.
tip-merge = The chain comes first. Merge among the moves that do as well by it.
tip-way-back = Slide away the small tile that blocks the corner, or merge it.
tip-finish = Nothing else matters then, not even your corner.
example-again = The same board again.
example-again-chain = The same board again. The tiles nearest the corner matter most.
task-progress = Board { $number }/{ $count }, move { $made }/{ $moves }
task-hold = Play { moves } without { $avoid }, with your largest tile in the { $corner } corner.
task-last = Keep the game going for { moves }.
task-home = Get the { $tile } into the { $corner } corner within { moves }.
task-win = Make { $tile } within { moves }.
task-make = Make a new { $tile } within { moves }, and keep your corner.
task-done = Done!
task-missed = Not this time. { $reason }
task-missed-bare = Not this time. The same moves bring the same tiles, so try another way.
task-stop = Stop! { $reason }
only-watching = This window only watches.
course-real-game-begins = Choose a corner, and keep it. The tutor is on.
mark-no = no
mark-yes = yes
mark-stop = stop
mark-play = play

## Numbers and dates

decimal-mark = .
day-and-month = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $day }
month-and-year = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
# From 1 for Monday to 7 for Sunday.
first-weekday = 1
weekday = { $day ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}

## Play

label-size = Size
label-goal = Goal
label-new-tiles = New tiles
label-seed = Seed
label-daily-game = Daily game
label-tutor = Tutor
endless = endless
on = on
off = off
note-guest = Someone else's game
note-set-up = From a set-up board
note-elsewhere = From another program
note-computer = The computer has played
note-branch = Played on from a review
move-changes-nothing = { $key } changes nothing.
no-move-left = No move is left.
no-more-moves = No more moves: { $cause }
passed-best = New best! You have passed { GROUPED($score) }.
fastest-yet = Your fastest { $tile } yet: { $time }!
daily-offer = { $key } starts today's game. You have played { days } in a row.
    .short = { $key } starts today's game.
guest-offer = If this game is yours, say so in the menu: { $key }
follow-offer = { $key } goes on following this game.
undo-offer = { $count ->
    [0] { $key } brings back the game before.
   *[other] { $key } brings back { GROUPED($count) }, the game before.
}
    .short = { $key } brings back { $score }.
undone = Undone.
redone = Redone.
nothing-to-undo = Nothing to undo.
nothing-to-redo = Nothing to redo.
now-mine = This game is now yours.
now-guests = This is someone else's game again, and sets no record.
computer-plays = The computer is playing: { $speed }
mark-wait = wait
speed = { moves } a second
full-speed = full speed
speed-is = Speed: { $speed }
foreign-letter = Use the arrow keys, or switch your keyboard to English.
left-todays-game = You have left today's game.
left-daily-game = You have left the game of { $date }.
game-not-saved = Game not saved: { $cause }
too-small = Window too small
    It needs { $size }
    .on-two-lines = too small
        { $size }
    .on-one-line = too small: { $size }
    .bare = too small

## The menu

menu-title = Menu
menu-mine = This game is mine
menu-race = How the race stands
menu-new = New game
menu-calendar = Daily games
menu-practice = Learn to win
menu-review = Review this game
menu-share = Share or challenge
menu-games = Games and progress
menu-autoplay = Watch the computer
menu-edit = Set up a board
menu-guest = This game is not mine
menu-settings = Settings
menu-quit = Quit
menu-entry-spoken = { $entry }: type { $command }.

## Settings

label-theme = Theme
theme-is = Theme: { $name }
label-language = Language
label-animation = Animation
label-sound = Sound
label-clock = Clock
label-mouse = Mouse
label-smooth-tiles = Smooth tiles
slow = slow
normal = normal
fast = fast
settings-prompt = Type change with a number, or back.
choose-a-number = Choose a number from 1 to { GROUPED($count) }.
tutor-on = Tutor on: it stops your big mistakes.
tutor-off = Tutor off.

## Endings, and the questions that guard a game or a record

# Where there is room, these two are drawn in large letters, if the font has theirs.
you-win = You win!
game-over = Game over
you-win-game-over = You win! Game over
won-in = { $tile } in { moves } and { $time }
first-win = Your first { $tile }!
final-score = { points }
    .best = { $score } · new best
    .ranked = { $score } · no. { $rank } in your top ten
bring-back = { $count ->
    [0] Bring back the game before? This one is kept.
   *[other] Bring back { GROUPED($count) }, the game before? This one is kept.
}
    .title = Back at the start
autoplay-question = Let the computer play?
    .text = Best will stop counting in this game, unless you undo the computer's moves.
hint-question = Take a hint?
review-question = Review it now?
stake-race = You have raced with no help so far. Your result would say that you took some.
stake-daily = You have played today's game with no help. Your result would say that you took some.
stake-record = This is your best score with no help. That record would stop here.

## Line mode. The words after "type" are commands. Only those of `typed` may be translated.

# What a player may type besides the English name, with spaces between, in lower case.
typed =
    .left = left
    .up = up
    .right = right
    .down = down
    .undo = undo
    .restart = restart
    .hint = hint
    .menu = menu
    .help = help
    .back = back
    .quit = quit
    .yes = yes
    .cancel = cancel
spoken-undo-offer = { $count ->
    [0] Type undo to bring back the game before.
   *[other] Type undo to bring back { points }, the game before.
}
spoken-bring-back = { $count ->
    [0] Back at the start. An empty line brings back the game before.
   *[other] Back at the start. An empty line brings back { points }, the game before.
}
spoken-daily-offer = Today's game is ready: type today. You have played { days } in a row.
spoken-game-over = Game over: { $score }.
    .prompt = Type restart, undo, learn, review or menu.
spoken-race-offer = Type race for both results.
spoken-guest-offer = This is someone else's game, which sets no record. Type mine if it is yours.
spoken-new = New game.
spoken-resumed = Game resumed.
spoken-review-move = Before move { $number } of { $count }.
    .prompt = Type next or previous for the mistakes, or back.
    .prompt-with-better = Type better to step through the better moves, next or previous for the mistakes, or back.
spoken-review-end = The end, after move { $count }.
    .prompt = Type previous, before, resume or back.
spoken-go-to-move = Type go and the number of a move.
spoken-figure = { $label }: { $figure }.
spoken-progress-prompt = Type learn, list or back.
spoken-challenge-offer = Type challenge for one that a friend can race.
spoken-file-offer = That is too long for a chat. Type file to save it in your downloads.
spoken-help = This game: { $help }. Best with no help { $best }.
spoken-score = Score { $score }.
spoken-no-such-line = Rows and columns go from 1 to { $size }.
spoken-race-row = { $label }: you { $own }; { $who ->
    [self] before
   *[rival] rival
} { $rivals }.
spoken-race-prompt = Type challenge for your answer, or back.
    .with-review = Type challenge for your answer, review for the other game, or back.
spoken-games = { $count ->
    [one] 1 game.
   *[other] { GROUPED($count) } games, the last played first.
}
    .none = No games yet. Type back.
    .none-but-deleted = No games yet. Type back, or undo for the one deleted last.
    .top-ten = Top ten: { $scores }.
    .prompt = Type resume, review, race or delete with a number. Or type pagedown, progress, practice or back.
spoken-game = { $number }: { $played }, score { $score }, tile { $tile }, { moves }, { $rules }, { $note }.
    .current = { $game } This is your current game.
spoken-delete = Delete the game with { points }? Type yes or cancel.
    .with-record = Delete the game with { points }? Type yes or cancel. It holds a record: takeback deletes that too.
spoken-calendar-prompt = Type play for { $day }, or play with the number of a day. Or type earlier, later or back.
spoken-help-opening = Type words or keys, then Enter. N is a number. An empty line reads the screen again.
spoken-command = { $names }: { $text }
spoken-move = { $key }.
    .merging = { $key }: merged into { $tiles } (+{ GROUPED($count) }).
    .and-tile = { $slide } New { $tile } at { $cell }.
spoken-line = { $keys }, which leaves { $count ->
    [one] 1 empty cell
   *[other] { $count } empty cells
}
    .stuck = { $keys }, and no move is left
    .making = { $keys }, which makes { $tile }
spoken-empty = empty
spoken-row = Row { $number }: { $cells }.
spoken-column = Column { $number }: { $cells }.
spoken-scores = Score { $score }. Best { $best }. { moves }.
spoken-example-prompt = Type next to try it yourself, or back.
spoken-task-prompt = Type a move, hint, example or back.
    .done = Type next or back.
    .missed = Type again or back.
    .going-on = { moves } left. Type a move, hint or back.
spoken-practice-prompt = Or type answer, skip or back.
    .over = Type back.
    .done = Type next.
    .told = Play it, or type next.
spoken-course-step = { $number }: { $name }. { $sentence }
    .with-state = { $number }: { $name }, { $state }. { $sentence }
spoken-course-prompt = Type lesson for step { $number }, lesson with a number, mistakes or back.
spoken-comparison = { $name }, at its start.
    .step = { $name }, move { $number }, { $step }.
    .prompt = Type after or before to step, or back.
spoken-new-tile-prompt = Type place and { $cells }.
spoken-numbered-cell = { $number } for { $cell }
spoken-editor-prompt = At { $cell }. Type cell or tile with a number, or a whole board on one line. Or type undo, follow, play or back.
    .following = Type the next move, or other if the last tile was the other one. Or type undo, play or back.
    .withheld = Type hint for the chances. That counts as help, and so does follow.
spoken-opening = Type left, right, up or down; help lists the rest.
spoken-cut-challenge = That challenge is cut or changed. If it was wrapped, paste the rest.
spoken-first-row = That looks like the start of a board: give the rest. To play digits as keys, leave out the spaces.
line-too-long = a line is over the limit of 1 MiB: none of it was played
line-question = To do that, type { $name } without the question mark.
line-bare-number = Type a command before { $number }. { $advice }
line-mixed = Nothing was done: the key "{ $word }" needs a line of its own. Only moves, undo and redo can be run together.
line-full-screen = "{ $name }" needs the full screen.
line-count = { $name } takes a count from 1 to { GROUPED($count) }.
line-needs-number = { $name } needs a number after it.
line-takes-no-number = { $name } takes no number.
line-out-of-place = "{ $name }" does nothing here. { $advice }
line-unknown = Unknown word "{ $word }". { $advice }
line-advice = Type help.
    .back = Type back, or help.
    .cancel = Answer first, or type cancel or help.

## A new game

meaning-size = The size of the board
meaning-goal = The tile that wins
meaning-new-tiles = The tiles that appear
meaning-seed = Type it: same seed, same tiles
meaning-daily = The same tiles for everyone
meaning-tutor = It stops your big mistakes
only-english = Other languages need UTF-8, and ascii switched off.
random = random
today = today
not-allowed = { $number } is not allowed there.
daily-too-old = That goes back { days } at most.
spoken-new-game = New game: size { $size }, goal { $goal }, new tiles { $tiles }, seed { $seed }.
    Type size, target, spawn or seed with a number, then start. Or type daily or cancel.

## Pasting and opening

pasted-result = This game has the same tiles as the result that you pasted.
pasted-nothing = Not pasted: that is no board and no game.
not-pasted = Not pasted: { $cause }
cause-watching = this window only watches
not-opened = Not opened: { $cause }
pasted-flaw = Passed over in the paste: { $cause }
pasted-game = This is the game that you pasted.
cannot-start = No game can start here: { $cause }.
tiles-seen = You have seen these tiles before, which counts as help.

## The editor

editor-new-game = The board has changed, so this is a new game.
editor-refusal = That move { $cause }.
editor-resumed = Your board is as you left it.
editor-undo-offer = Undo brings back the board that you edited.
editor-keeps = Your board is kept until you quit.
editor-no-cell = No cell has that number.
editor-no-tile = A tile is a power of two from { $smallest } to { $largest }.
editor-empty = The board has no tile.
editor-title = Set up a board
    .text = Choose a cell and type its number, or click again to double it. Or paste a board.
editor-withheld = { $key } shows the chances, which counts as help.
    .short = { $key }: chances, as a hint
following-title = Following: move { $number }
    .text = Make the same move here, then mark the new tile. { $key } turns its { $small } into a { $large }.
where-is-the-tile = Where did the new tile come?

## The list of games

game-deleted = Deleted: { $key } brings it back.
game-restored = The game is back.
games-title = Games: { $number } of { $count }
games-none = No games yet. Make a move, and your game will be kept here.
top-ten = Top ten
column-played = Played
column-tile = Tile
column-rules = Rules
# A state or a mark has at most 12 columns.
state-won = won
state-over = over
state-open = unfinished
mark-guest = someone else
mark-branch = played on
mark-copy = copy
mark-race = race
mark-daily = daily
played-at = { $day } { $time }
game-note = { $rules } · { moves }
    .no-help = { $rules } · { moves }, no help
delete-question = Delete this game?
    .text = It has { points }. You can bring it back.
    .with-record = It has { points } and a record, which stays. You can bring it back.

## The review

no-mistake-before = No mistake before this.
no-mistake-after = No mistake after this.
mark-played = played
mark-better = better
move-of = Move { $number } of { $count }
mistake-of = Mistake { $number } of { $count }
review-end = The end, after { moves }
reviewing = Reviewing: { $percent }% done
review-is-rough = The advice is rough on this size.
move-lost-the-game = Move { $number } lost the game. { $reason }
move-cost-most = Move { $number } cost the most. { $reason }
go-to-move = Go to move
    .typed = { $number } of { $count }
what-happened = What happened
what-could-be = What could have been
step = { $key }: { $figure } chance of { $goal }
    .over = { $key }: game over
    .made = { $key }: { $goal } is made
    .certain = { $key }: { $figure }

## Races

counts-as-help = Counts as help. Press it again.
# $who is "self" when the player races an earlier game of their own.
your-rival = { $who ->
    [self] your earlier game
   *[rival] your rival
}
race-rival = { $who ->
    [self] Before
   *[rival] Rival
}
race-you = You
race-board = { $name }: { $score }
race-start = Race: beat { your-rival }'s { points }.
    .short = Race: { GROUPED($count) } to beat
race-ahead = You are { points } ahead of { your-rival } at this move.
    .short = Race: { GROUPED($count) } ahead
race-behind = You are { points } behind { your-rival } at this move.
    .short = Race: { GROUPED($count) } behind
race-level = You are level with { your-rival } at this move.
    .short = Race: level
race-won = You beat { your-rival } by { points }!
race-lost = You lost to { your-rival } by { points }.
race-drawn = It is a draw.
race-passed = You have passed { your-rival }'s final score by { points }.
race-short = You are { points } short of { your-rival }'s final score.
race-same = You have the same score as { your-rival }.
race-table = The race
race-chart = Who led, in points
race-chart-lead = { $name } +{ $lead }
race-chart-level = level
race-made = made
race-not-made = not made
label-help = Help
label-time-to = Time to { $tile }
undos = { $count ->
    [one] 1 undo
   *[other] { GROUPED($count) } undos
}
hints = { $count ->
    [one] 1 hint
   *[other] { GROUPED($count) } hints
}
help-none = none
help-some = some
help-computer = the computer
help-both = { $undos }, { $hints }

## Progress

reading-games = Reading your games…
progress-chart = Your scores, game by game
label-games = Games
label-wins = Wins
label-largest-tile = Largest tile
label-best-no-help = Best with no help
label-fastest = Fastest { $tile }
trend-unknown = { $count ->
    [one] Finish one more game to see whether you are getting better.
   *[other] Finish { $count } more games to see whether you are getting better.
}
trend-rising = You are getting better: your average score has risen from { $before } to { $now }.
trend-steady = No clear change yet: your last games average { $now } points.
trend-falling = Your average score has fallen from { $before } to { $now }.

## Sharing

# A result and a challenge's message each follow "tty2048: " on one line of 76 columns. A result has under 200 characters with its board.
result = { points }, largest tile { $tile }, { $help }
    .with-streak = { $result }, { days } in a row
no-help = no help
with-help = with help
by-someone-else = someone else's game
from-a-board = from a set-up board
from-elsewhere = from another program
challenge-message = Can you beat { GROUPED($count) }? Run tty2048 in a terminal and paste all this.
    .answer = I got { GROUPED($count) } on your tiles. Paste all this into the game.
share-title = Your result
challenge-title = Challenge a friend
    .answer = Send your game back
challenge-how = Send this message. Your friend pastes it into the game, and races you on the same tiles.
    .short = Send this to a friend.
challenge-not-shown = The message is too long to show here. tty2048 share prints it.
challenge-too-long = This game is too long for a chat. Send it as a file, to drop on the game's window.
challenge-saved = Send this file: { $path }
challenge-not-saved = Not saved: { $cause }
no-challenge = A game from a set-up board or another program cannot be a challenge. tty2048 export writes its file.
copied = Copied.
# While the game has the mouse, a terminal selects text only with Shift.
copy-sent = It should be on your clipboard. If not, hold Shift and select it here.
copy-in-tmux = In tmux's buffer. If it will not paste elsewhere, hold Shift and select it.
copy-by-hand = To copy by hand, hold Shift while you select.

## Daily games

calendar-title = Daily games
    .with-streak = Daily games · { $streak }
streak = { days } in a row
day-played = { $day }: { points }, largest tile { $tile }
    .short = { $day }: { $tile }
day-not-played = { $day }: not played yet
day-today = Today everyone gets the same tiles.

## The help screen

help-title = Keys
    .game = How to play
help-rules = The rules
    .text = Slide the tiles, by key or by swipe. Two equal ones that meet become their sum. Make { $tile } to win. Every move is saved.
    .endless = Slide the tiles, by key or by swipe. Two equal ones that meet become their sum. Last as long as you can. Every move is saved.
help-strategy = How to win
    .text = Keep your largest tile in one corner, with the next largest along a row beside it. If that is the bottom row, avoid Up.
help-no-help = Playing with no help
    .text = Until you undo, get a hint or the tutor's warning, or review a game that is not over, your score and times also count toward records of their own.
help-chances = The chance of 2048
    .text = It is how often a program that keeps the lessons makes 2048 from there. After a win, it is the expert's chance of the next tile. "2048 in 4" is a certain win in four moves.

## Buttons: the word or two after a key

button-back = back
button-cancel = cancel
button-speed = speed
button-next = next
button-again = again
button-start = start
button-choose = choose
button-tile = tile
button-chances = chances
button-clear = clear
button-follow = follow
button-play = play
button-other-tile = other tile
button-review = review
button-play-on = play on
button-edit = edit
button-resume = resume
button-race = race
button-delete = delete
button-practise = practise
button-progress = progress
button-with-its-record = the record too
button-scroll = scroll
button-page = page
button-try-again = try again
button-whole-lesson = whole lesson
button-try-it = try it
button-step = step
button-yes = yes
button-take-over = take over
button-hide = hide
button-games = games
button-go-back = go back
button-keep-playing = keep playing
button-close = close
button-change = change
button-share = share
button-challenge-friend = challenge a friend
button-your-move = your move
button-answer = answer
button-skip = skip
button-their-game = their game
button-send-yours = send yours
button-go = go
button-mistakes = mistakes
button-compare = compare
button-pause = pause
button-play-again = play again
button-learn-to-win = learn to win
button-see-board = see the board
button-open = open
button-save-file = save the file
button-from-start = from the start

## What each command does. Two columns of these fit the help screen if none is wider than 28.

does-this-help = this help
does-games-and-progress = games and progress
does-share = share, or challenge
does-how-race-stands = how the race stands
does-watch-better-moves = watch the better moves
does-let-computer-play = let the computer play
does-go-back = go back
does-cancel = cancel
does-next-theme = next theme
does-save-and-quit = save and quit
does-suspend = suspend
does-redraw = redraw
does-next-move = the next move
does-move-before = the move before
does-better-moves-again = the better moves again
does-previous-mistake = the previous mistake
does-next-mistake = the next mistake
does-back-to-review = back to the review
does-try-left = try left
does-try-up = try up
does-try-down = try down
does-try-right = try right
does-start-this-step = start this step
does-practise-your-mistakes = practise your mistakes
does-step-above = the step above
does-step-below = the step below
does-choose-cell = choose a cell, in reading order from 1
does-double-tile = double the tile
does-show-chances = show the chances
does-halve-tile = halve the tile
does-put-this-tile-in-cell = put this tile in the cell; 0 for none
does-empty-cell = empty the cell
does-empty-board = empty the board
does-undo-last-edit = undo the last edit
does-follow-game-elsewhere = follow a game elsewhere
does-play-from-here = play from here
does-cell-to-left = the cell to the left
does-cell-above = the cell above
does-cell-below = the cell below
does-cell-to-right = the cell to the right
does-it-was-other-tile = it was the other tile
does-cell-where-tile-came = the cell where the tile came
does-take-move-back = take the move back
does-review-this-game = review this game
does-play-on-here = play on here
does-it-went-left = it went left
does-it-went-up = it went up
does-it-went-down = it went down
does-it-went-right = it went right
does-bring-back-deleted-game = bring back a deleted game
does-choose-game-by-its-number = choose a game by its number
does-ten-games-up = ten games up
does-ten-games-down = ten games down
does-newest-game = the newest game
does-oldest-game = the oldest game
does-resume-game = resume the game
does-race-this-game = race this game
does-delete-game = delete the game
does-practise-recent-mistakes = practise recent mistakes
does-practise-this-game = practise this game
does-statistics-and-progress = statistics and progress
does-delete-its-records-too = delete its records too
does-game-above = the game above
does-game-below = the game below
does-run-command = run a command
does-page-up = a page up
does-page-down = a page down
does-scroll-up = scroll up
does-scroll-down = scroll down
does-try-this-board-again = try this board again
does-go-on = go on
does-lesson-from-its-start = the lesson from its start
does-try-it-yourself = try it yourself
does-examples-next-step = the example's next step
does-hint = hint: the move to play
does-move-left = move left
does-move-up = move up
does-move-down = move down
does-move-right = move right
does-take-help = take the help
does-take-over = take over
does-hide-hint = hide the hint
does-tutor = tutor: stops big mistakes
does-undo = undo
does-restart = restart
does-play-todays-game = today's game
does-set-up-board = set up a board
does-it-is-my-own-game = it is my own game
does-it-is-someone-elses-game = it is someone else's game
does-redo = redo
does-go-back-to-game-before = go back to the game before
does-keep-playing = keep playing
does-close-box = close the box
does-choose-row = choose a row
does-choice-before = the choice before
does-next-choice = the next choice
does-row-below = the row below
does-cells-along-side = cells along a side, 3 to 8
does-tile-that-wins = the tile that wins; 0 for endless
does-smaller-new-tile = the smaller new tile, 2 or 1
does-seed-that-fixes-tiles = the seed that fixes the tiles
does-todays-game = today's game, or that of N days ago
does-start-game = start the game
does-row-above = the row above
does-challenge-friend = challenge a friend
does-see-answer = see the answer
does-skip-this-one = skip this one
does-another-round = another round
does-list-of-games = the list of games
does-review-your-rivals-game = review your rival's game
does-copy-your-answer = copy your answer
does-undo-your-last-move = undo your last move
does-go-to-that-move = go to that move
does-go-to-move-by-number = go to a move by number
does-first-move = the first move
does-end = the end
does-next-largest-tile = to the next new largest tile
does-largest-tile-before = to the largest tile before
does-play-game-back = play the game back
does-pause = pause
does-play-on = play on, as a new game
does-practise-these-mistakes = practise these mistakes
does-copy-this-board = copy this board
does-edit-this-board = edit this board
does-play-again = play again
does-learn-to-win = learn to win
does-list-lessons = the list of lessons
does-new-game = new game: size, goal, seed
does-menu = menu
does-settings = settings
does-see-board = see the board
does-open-this-entry = open this entry
does-change-setting-of-that-number = change the setting of that number
does-save-challenge-as-file = save the challenge as a file
does-play-this-days-game = play this day's game
does-month-before = the month before
does-month-after = the month after
does-day-before = the day before
does-day-after = the day after
does-week-before = the week before
does-week-after = the week after
does-daily-games = daily games
does-faster = faster: computer or replay
does-slower = slower
does-say-board = the whole board
does-say-score = the score
does-say-row = one row, from the top
does-say-column = one column, from the left

## Errors in a board, the rules or a challenge. Each follows a colon.

board-error-size = { $size } rows make a board of size { $size }, but the size must be 3 to 8
board-error-cells = { $count } cells in one row do not fill a square: give 9, 16, 25, 36, 49 or 64
board-error-ragged = row { $row } has { $cells } cells, but a board of { $rows } rows needs { $rows } in each
board-error-tile = row { $row } has { $text }, which is not a tile: use a power of two and not its exponent, or 0 for an empty cell
board-error-large = the tile { $tile } is too large: the limit is { $limit }
board-error-empty = the board has no tile: it needs at least one, such as 2
board-error-mismatch = the board is { $board }×{ $board }, but the size is { $size }
board-error-one = the board has the tile 1, which needs --spawn 1,2; a grid of exponents is not read
board-error-long = the text is over the limit of 1 MiB for a board
board-error-no-rows = the text has no rows of cells, such as 2 2 . / . 4 . / . . 8
board-error-labels = the labels do not give the rows from the top down
board-error-blanks = the blank cells may be empty cells or padding: write 0 for each empty cell, and leave no blank
board-error-codes = the text has more than one hex code: give one
rules-error-size = size { $size } is not allowed: a board is 3 to 8 cells wide
rules-error-target = target { $target } is not allowed: a target is a power of two from 8 up
move-error-blocked = the move changes nothing
move-error-limit = the game has reached the limit of 10,000,000 moves
challenge-damaged = the challenge was cut or changed on its way: copy it again, whole
challenge-newer = the challenge comes from a newer release
challenge-impossible = the challenge holds no game that can have been played
challenge-several = the text has several challenges: copy just one
too-many-moves = more moves than the limit of 10,000,000

## Errors in a game file. Words in quotes are its fields, and stay in English.

file-too-large = larger than the limit of { $limit }
file-empty = the file is empty
file-syntax = not a game file's JSON: { $cause }
file-newer = version { $version } comes from a newer release; this one reads up to version { $known }
file-field = "{ $name }" { $fault }
field-wrong = is { $value }, but must be { $allowed }
field-missing = is missing: it must be { $allowed }
field-must-be = must be { $allowed }
field-twice = is given twice
field-too-many-tiles = has more entries than there are moves
field-needs-start = needs a "start"
field-wrong-tile = entry { $number } is a { $tile }, but must be { $small } or { $large }
field-wrong-range = has { $range }, but the moves run from 0 to { $count }
allowed-version = a whole number from 1
allowed-size = a whole number from 3 to 8
allowed-target = a power of two from 8 up, or null
allowed-spawn = [2, 4] or [1, 2]
allowed-seed = a whole number from 0 to 4294967295
allowed-start = rows of tile values
allowed-start-score = a whole number up to 2⁵²
allowed-moves = a string of L, U, R and D
allowed-tiles = a list of [row, column, value]
allowed-kind = "own", "branch" or "guest"; the game counts as someone else's
allowed-splits = the "seconds" and "moves" of each tile
allowed-first-help = a "score" and a "tile"
allowed-count = a whole number from 0
allowed-id = a game's ID
allowed-autoplay = a list of [from, to] pairs
allowed-seconds = a number from 0
allowed-played = an RFC 3339 time, such as 2026-01-31T18:00:00Z
file-move = move { $number } in "{ $field }" { $fault }
replay-record = record { $number } { $fault }
fault-blocked = ({ $key }) changes nothing
fault-letter = is '{ $letter }', but must be L, U, R or D
fault-outside = puts its tile outside the board
fault-taken = puts its tile at { $cell }, which is taken
fault-limit = is past the limit of 1,800,000 recorded moves
fault-seeded = cannot be recorded in a game whose tiles come from its seed
fault-cut = is cut off
fault-bytes = is cut off or damaged: it has bytes that are no letter
fault-alphabet = has '{ $letter }', which is not in this form's alphabet
fault-tile = has a tile that is neither 2 nor 4

## Errors in other programs' games

import-web = the web game's state: { $cause }
import-gnome = GNOME 2048's saved game: { $cause }
import-replay = 2048verse replay: { $cause }
import-only-board = this is a board and not a game: give it to --board
import-whole-game = this is a whole game and not a board: give it as GAME, or to --load
import-unknown = not a game file, a challenge, a 2048verse replay, or a save of the web game or GNOME 2048
import-score = the score { $score } is too large
import-shape = its board is { $rows }×{ $columns }, but only square boards of 3×3 to 8×8 can be read
import-rows = it must have { $rows } rows, and then a line with the score
import-number = "{ $text }" is no number
import-cells = its cells do not make a square of size { $size }
import-position = the tile in cells[{ $x }][{ $y }] has another position

## Stored files

read-failed = Could not read { $file }: { $cause }
read-newer = From a newer release, so left untouched: { $file }
read-foreign = Left alone, as another program's or damaged: { $file }
read-damaged = Skipped { $file }, which is damaged or no game: { $cause }
read-set-aside = A damaged file is kept as { $file }: { $cause }
read-flaw = Passed over in { $file }: { $cause }
cause-not-a-file = { $file } is not a regular file
    .bare = not a regular file
cause-open-elsewhere = another window has this game open
cause-name-taken = the file { $file } is in the way, and may be another program's
cause-over-limit = { $file } would be over its limit
cause-held = another window holds { $file }
cause-no-such-game = it names no stored game
cause-impossible = it holds something impossible
cause-saver = the saver stopped
cause-computers = it was the computer's own
cause-paste-unended = its end never came
cause-paste-long = it is over the limit of 16 MiB
os-not-found = No such file or directory
os-denied = Permission denied
os-full = No space left on device
os-read-only = Read-only file system
os-not-a-folder = Not a directory
os-folder = Is a directory
unsaved-current = The next launch may open another game: { $cause }
unsaved-best = Best score not saved: { $cause }
unsaved-practice = Practice not saved: { $cause }
unsaved-setting = The { $name } was not remembered: { $cause }
copy-on-opening = This game is open in another window: you play on from a copy
copy-on-saving = This game's file was changed elsewhere: your moves are saved as a copy
not-deleted = Not deleted: { $cause }
not-restored = Not brought back: { $cause }
loaded-deleted = This file is part of a deleted game, which is now back
loaded-beginning = This is the beginning of a game of yours, which stays yours
loaded-best = This game raises Best from { $best } to { $score }. If it is not yours, load it with --guest.
race-without-moves = No race: that game has no move
race-too-long = No race: that game is over the limit of 4 MiB for a rival
race-other-tiles = That game is from another program, so your new tiles will differ
race-own-challenge = This is your own challenge
exit-saved = Score { $score }. Game saved.
exit-not-saved = Score { $score }. Game not saved: { $cause }.
exit-failure = { $before } { $failure }.
internal-error = internal error: { $cause }

## Mistakes in config.toml and in a theme

file-line = { $file } line { $line }: { $cause }
config-unreadable = { $cause }. Using the defaults.
config-conflict = Your settings come from { $file }. Rename it to config.toml.
config-unknown = there is no setting `{ $name }`
config-bare-word = a word needs quotes, as in "nord"; a switch is true or false
config-twice = `{ $name }` is given twice
config-below = `{ $name }` belongs below a line [keys]
config-above = `{ $name }` belongs above the line [{ $table }]
config-one-of = `{ $name }` must be one of { $values }
config-not-in-table = `{ $name }` is not one of { $values }
config-number = `{ $name }` must be a number
config-no-key = "{ $text }" is no key: give one character, or a name like Left, Space or Ctrl-R
config-reserved = { $key } cannot be rebound
config-two-commands = { $key } has two commands
config-not-utf8 = config.toml is not in UTF-8
config-not-toml = config.toml line { $line } is not TOML
config-foreign = fix this first, unless the file is another program's: { $cause }
config-table = `{ $name }` in config.toml is a table
config-read-only = config.toml is read-only
config-dead-link = config.toml is a link that leads nowhere
theme-colour = write a colour with six digits, as in "#edc22e"

## The subcommands

cli-no-games = No games yet. Run tty2048, make a move, and your game will be listed here.
column-id = ID
column-state = State
daily-of = daily { $date }
rules-and-mark = { $rules }, { $mark }
show-score = Score { $score }
    .with-best = Score { $score }, best { $best }
show-state = { moves } in { $time }, { $state }. { $rules }, seed { $seed }.
review-heading = Score { $score } in { moves }
review-moment = Move { $number }: { $key }, a { $word }
review-better = The better moves, with tiles that could come: { $line }.
review-accuracy = { $percent }% of the moves broke no rule. Rules count once there is a 32.
stats-none = No finished games on { $rules } yet. Win or finish one, and it counts here.
stats-elsewhere = Also { games } under: { $command }
stats-fastest = Fastest { $tile }: { $time }. Fewest moves: { $moves }.
stats-streak = Daily games: { days } in a row.
label-average = Average
column-reached = Reached
column-ended = Games
sim-heading = { $player }: { games } on { $rules }, from seed { $seed }
sim-margin = { $mean } ± { $margin } (95% confidence)
sim-moves = { GROUPED($count) } in { $seconds } s
sim-interrupted = interrupted after { games }
sim-seeds = --seed plus --games passes the last seed, 4294967295
sim-kept = { $cause }; the game so far is in { $file }
sim-not-kept = { $cause }; the game was not saved: { $error }
sim-other-file = it is no game file, and so is not replaced
bot-failure = seed { $seed }, move { $number }, board '{ $board }': { $cause }
    .after = { $cause } (it wrote "{ $text }")
bot-illegal = the bot answered "{ $text }", but the legal moves are { $legal }
bot-terminal = the bot tried to use the terminal, but its boards come on standard input
bot-timeout = the bot gave no line within { $seconds } s; does it flush its output?
bot-long = the bot did not end its line
bot-exited = the bot exited without an answer

## Errors on the command line

cli-no-home = there is no home directory: name one with --data-dir
cli-result = this is a short result, which has no moves: its last line plays its tiles
cli-no-such-game = { $name }: no such file, and no such ID in `tty2048 games`
cli-no-game = there is no game yet: run tty2048 to play one
cli-standard-input = standard input
cli-not-saved = the game was not saved
cli-no-terminal = the full screen needs a terminal; --plain plays line by line
    .to-watch = this needs a terminal; without one, see --plain and the subcommands sim and review
cli-export = the export would be { $cause }
usage = { $cause } (see --help)
usage-game-flags = the flags that choose a game cannot go before a subcommand; the subcommand's --help lists its own
usage-json = --json goes with a subcommand that prints a report, such as show
usage-unknown = there is no '{ $word }'
    .similar = there is no '{ $word }'; did you mean '{ $similar }'?
usage-value = invalid value '{ $value }' for '{ $flag }': { $cause }
usage-no-value = '{ $flag }' needs a value
usage-twice = '{ $flag }' is given twice
usage-conflict = '{ $flag }' cannot be used with '{ $other }'
usage-missing = '{ $flag }' is required
usage-not-utf8 = an argument is not in UTF-8
usage-other = '{ $flag }' cannot be used like this
value-one-of = it must be one of { $values }
value-range = it must be a whole number from { $least } to { $most }
value-target = it must be a power of two from 8 up, or none
value-day = it must be a day from 2000-01-01 to { $latest }, written YYYY-MM-DD
value-seconds = it must be a number of seconds above 0
value-tile = a tile is a power of two
value-spawn = it must be 2,4 or 1,2
value-unreachable = --target { $target } is out of reach: the largest tile on { $size }×{ $size } is { $tile }
