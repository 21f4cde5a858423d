# What only the command line says.

## Shared

word-win = win
word-tie = tie
word-loss = loss
forecast-win = { $winner } wins
forecast-tie = a tie,
margin-scaled = { $margin } for { $turn } over the { $open ->
    [one] 1 open box
   *[other] { $open } open boxes
}
turn-takes = takes { $taken }
games-title = { $file }, game { $number }
stopped-time = the time ran out
stopped-nodes = the node limit was reached
stopped-cancelled = the search was interrupted
stopped-memory = the memory ran out
stopped-contradiction = two results contradict each other
stopped-flag = { $cause }; { $flag } allows more
error-no-score = puzzles need the score, and some finished boxes have no owner

## Headings of tables

column-move = move
column-moves = moves
column-takes = takes
column-leaves = leaves
column-margin = margin
column-component = component
column-coins = coins
column-strings = strings
column-value = value
column-estimate = estimate
column-prospect = result (~ is an estimate)
column-proven-result = result
column-expected-score = expected A-B
column-expected-margin = expected margin
column-visits = visits
analyze-owners = Expected owners, an estimate; a capital is a chance of 80% or more:
column-expected = expected play
column-score = score
column-worth = worth
column-best = best
column-mistake = mistake
column-proven = proven
column-estimated = estimated
column-games-lost = games lost by it
column-thrown-away = boxes thrown away

## analyze

analyze-graph = Graph
analyze-shape = { $size } shape with { $boxes ->
    [one] 1 box
   *[other] { $boxes } boxes
}
analyze-board = { $size } board
analyze-heading = { $name }, score A { $a }, B { $b }, { $turn } to move
analyze-assumed-both = (assumed; see --score and --turn)
analyze-assumed-score = (the score is assumed; see --score)
analyze-assumed-turn = (the turn is assumed; see --turn)
analyze-region = region { $number }
analyze-chains = chains
analyze-loops = loops
analyze-won-by = { $value }, won by { $moves }
analyze-reached-by = { $margin }, reached by { $moves }
legend-margins = First: each move's margin, the open boxes that its player takes less those that the other takes.
legend-shapes = The chains and loops to come: { $shapes }.
legend-shape = { $letter }, { $is_loop ->
    [true] a loop
   *[false] a chain
} of { $length }
legend-values = Second: the Nimstring value that each move leaves (L is loony).
legend-regions = Its numbered boxes are regions, which end at long chains (~).
tried-caption = The position then, at A { $a }, B { $b }.

## solve and value

solve-margin = margin { $margin }
solve-unproven = not proven: margin { $margin }
solve-lower-bound = not proven best: it gets at least the lower bound
solve-line-stopped = The search stopped before the end.
coins = { $coins ->
    [one] 1 coin
   *[other] { $coins } coins
}
value-component = Component { $label }, coins
value-loony = Loony: the player to move can take { coins }, or decline the last { $declined }. One of the two wins.
value-take = Take { coins }, since none can be declined. Then:
value-after = after
value-wins = wins
value-loses = loses

## review and puzzles

review-needs-moves = a review needs a game record with moves; analyze takes a position
review-names = { $a } is the first player, and { $b } the second.
review-resigned = The game stops at { $a } { $a_boxes }, { $b } { $b_boxes }; the record gives it to { $winner }.
review-unfinished = The game stops unfinished at { $a } { $a_boxes }, { $b } { $b_boxes }.
review-inexact = Not every move is exact: { $cause }.
review-graph-legend = Who stands better after each move: █ proven, ░ estimated. A mistake: ! proven, ? estimated.
review-proven-from-here = proven from here on
review-worth-legend = worth: the final result for the mover, if both play best from there; ~ is an estimated chance of winning, a tie counting half
review-margin-legend = worth: the open boxes that the mover takes less the other's, with best play
summary-seat = { $side ->
    [A] first
   *[B] second
} to move, against { $opponent }
summary-unreviewed = left out: not reviewed
puzzles-heading = Puzzle { $count }, grade { $grade } of 5
puzzles-move = move { $number }
puzzles-none = No puzzle was found.
puzzles-stopped = The search did not reach back to the first move: { $cause }.
puzzles-solutions = Solutions
puzzles-played = { $missed ->
    [true] the game went { $played }, which lets the win go
   *[false] the game went { $played }
}

## The input, and work that ends early

stopped-interrupted = interrupted
stopped-on = { $cause } on { $position }
stopped-on-position = on position { $number }
input-position = position { $number }
progress = { $millions }M nodes in { $seconds } s; Ctrl-C stops
input-score-too-high = --score { $a }-{ $b } counts more boxes than the { $finished } finished
input-assuming = assuming a score of A { $a }, B { $b } with { $turn } to move; --score and --turn set them
input-ground-on-board = --ground is for graphs, and this is a board
input-say-which = say which with { $flags }
input-none = there is no position here
input-not-found = there is no such file, and it is no position like 3x3 or graph:1-2
input-forbidden = there is no permission to read this file
input-ply-needs-record = --ply { $ply } needs a game record, and this position does not tell the order of its moves
input-ply-past-end = --ply { $ply } is past the record's end, at { $length }
convert-holds-one = the input has more positions, and this format holds one; --json gives each its own text

usage-error = error: { $complaint }. See --help.
usage-no-value = { $name } needs a value
usage-choice = '{ $value }' is no value for { $name }; choose from { $choices }
usage-value = '{ $value }' is no value for { $name }
usage-value-because = '{ $value }' is no value for { $name }: { $cause }
usage-unknown = '{ $name }' is not known here
usage-rules = this command plays by the usual rules only; --rules forced and --rules misere are for solve and family
usage-missing = { $name } is missing
usage-conflict = { $name } does not go with { $other }
usage-score = give the boxes of A and of B, such as 3-1
usage-player = give A or B
usage-memory = give a size of 1MB or more with its unit, such as 500MB or 2GiB
usage-count = give a whole number of 1 or more
usage-ground = --ground: { $cause }

## match

match-size = give the width and the height in boxes, such as 5x5
match-games = give an even number from 2 up: each opening is played from both sides
match-not-empty = this is not empty, and nothing is overwritten
match-no-start = { $command } does not start: { $cause }
match-no-greeting = neither bot answers `hello` and `isready`
match-no-command = it is empty, or a quote is not closed
match-game = game { $number }: { $a } { $a_boxes }-{ $b_boxes } { $b }
match-crash = { $bot } loses: it crashed
match-stall = { $bot } loses: it gave no answer in time
match-illegal = { $bot } loses: its move { $text } is illegal ({ $cause })
match-score = { $bot } won { $won }, tied { $tied } and lost { $lost }: { $share }% of the points (95% confidence: { $low }% to { $high }%).
match-conduct = { $bot }: crashes { $crashes }, stalls { $stalls }, illegal moves { $illegal_moves }, slowest move { $slowest_ms } ms
