# The opening tree.

openings-needs-record = this is a position, and openings need the moves of a game
openings-no-games = there is no game to look through
openings-of = The games of { $player }.
openings-of-side = The games of { $player } as { $side }.
openings-reached = This position comes up in { $games } of { $total ->
    [one] 1 game
   *[other] { $total } games
}.
openings-legend = The table is for the player to move. engine: the result if both play best; ~ is an estimated chance of winning, a tie counting half
openings-won = { $winner } won
openings-both-sides = { $player } is to move here in { $games } of them. The results are for whoever is to move, so choose a side to see those of { $player }.
openings-seats = { $a } against { $b }
openings-wrong = From here on, a mistake was found in { $wrong } of { $reviewed ->
    [one] 1 reviewed game
   *[other] { $reviewed } reviewed games
}.
openings-wrong-by = In half of those or more, the first comes by move { $number }.
openings-unreviewed = There was no time for { $games ->
    [one] 1 more game
   *[other] { $games } more games
}.
openings-slip = { $games ->
    [one] Once
   *[other] { $games } times
}: { $cut } instead of { $better }, { $name }{ $proven ->
    [true] {""}
   *[false] {" "}(an estimate)
}
openings-place = { $title }, move { $number }
openings-stopped = Not all is proven, so there may be earlier mistakes: { $cause }.

column-games = games
column-won = won
column-tied = tied
column-lost = lost
column-engine = engine
