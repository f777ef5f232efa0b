### What a player reads. A message is a whole sentence, or a name.

## Keys and places

left = Left
up = Up
right = Right
down = Down
top-left = top left
top-right = top right
bottom-left = bottom left
bottom-right = bottom right
# The tiles along one wall.
top-row = top row
bottom-row = bottom row
left-column = left column
right-column = right column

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
   *[other] { $count } moves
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
game-lost-by-luck = Bad luck lost the game, worst after move { $number }.
game-lost-without-fault = { You } played as the hint would at the end, and { $goal } was still lost.
game-lost-by-last-move = { Your } last move lost the game.
game-lost-by-slips = Small slips from move { $number } on lost the game.
game-made-despite-mistake = { You } made { $goal }, in spite of a mistake at move { $number }.
game-made = { You } made { $goal } with no mistake.
game-with-mistakes = { $count ->
    [one] One mistake to look at on the way to { $goal }: move { $number }.
   *[other] { $count } mistakes to look at on the way to { $goal }. The costliest is move { $number }.
}
game-without-mistakes = No mistakes so far on the way to { $goal }.
