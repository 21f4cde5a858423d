### The analysis board. Only text, variables and selections: see src/web/words.rs.

## The menu

page-new-game = New game
page-set-up = Set up
page-import = Import
page-export = Export
page-my-games = My games
page-course = Course
page-menu = Menu
page-language = Language
page-theme = Light or dark
page-keys = Keyboard
page-close = Close
page-dismiss = Dismiss
page-cancel = Cancel
page-names = Names
page-names-change = Change the names

## A first visit

page-welcome = Dots and Boxes
page-rule-line = Take turns to draw a line between two dots.
page-rule-box = Close a box, and it is yours: then draw again.
page-rule-end = Whoever has the most boxes at the end wins.
page-welcome-play = Play the computer
page-welcome-analyse = Analyse a position
page-welcome-learn = Learn to win

## What can go wrong

page-trouble = { $trouble ->
    [slow] The engine has not answered for a while.
   *[failed] The engine cannot be reached. Your game is safe.
}
page-try-again = Try again
page-no-answer = No answer
page-bad-address = This address is damaged, so only what could be read is shown.
page-bad-field = Its part “{ $field }” is missing or makes no sense.
page-bad-move = Move { $number }, “{ $move }”, cannot be played.
page-storage-full = This browser has no room to keep that. Make a backup under My games, and delete some.
page-unkept = This game is not saved: the browser has no room.
page-make-room = Make room

## The board and the players. A $person is "you" or "other".

page-board = Board. Arrow keys choose a line, Enter draws it.
page-look = Picture
page-boxes = Boxes
page-coins = Coins
page-drawn = drawn
page-you = You
page-player = Player { $player }
page-to-move = { $person ->
    [you] Your move
   *[other] { $name } to move
}
page-thinking = Thinking…
page-game-over = Game over
page-won = { $person ->
    [you] You won { $result }
   *[other] { $name } won { $result }
}
page-won-early = { $person ->
    [you] You won
   *[other] { $name } won
}
page-tied = A tie, { $result }
page-would-win = { $person ->
    [you] You would win { $result }
   *[other] { $name } would win { $result }
}
page-would-tie = It would be a tie, { $result }

## The analysis

page-analysis = Analysis
page-hint = Give a hint
page-values = Values on the lines
page-margin = Margin
page-proven = proven
page-unproven = not proven
page-estimate = estimate
page-tie = A tie
page-open = Still open
page-wins = { $person ->
    [you] You win
   *[other] { $name } wins
}
page-chance-for = { $person ->
    [you] { $chance } for you
   *[other] { $chance } for { $name }
}
page-margin-of = margin { $margin }
page-leaves = { $captures ->
    [0] leaves the opponent { $value }
   *[other] takes { $captures } and moves again, in { $value }
}
page-wins-control = wins control
page-best-move = a best move
page-advised-move = the engine’s choice
page-more-reasons = More reasons ({ $count })
page-fewer-reasons = Fewer reasons
page-key-best = best
page-key-margin = net boxes to come
page-key-chance = estimated chance of winning, a tie counting half
page-key-again = takes, and moves again

## The nim-sum

page-nim-sum = Nim-sum
page-nim-value = Nimstring value: { $value }
page-show-owners = Show who is expected to get each box
page-expected-score = Estimated final score, the first player's first
page-visits = { $count ->
    [one] 1 visit
   *[other] { $count } visits
}
page-show-parts = On the board
page-part = Part
page-value = Value
page-heap = Nim heap
page-sum = Sum
page-chains = Chains
page-loops = Loops
page-within = in { $component }
page-sum-unknown = A part is still too large to value. Long chains will divide it.
page-sum-loony = Loony: the player to move can take or decline, and so has control.
page-sum-zero = The value is *0, so the player to move cannot win control.
page-sum-positive = The player to move can win control, by leaving *0.
page-sum-after-capture = The player to move can win control. A capture changes nothing, as the turn does not pass: the turn’s last move must leave *0.
page-move-wins-control = { $move } wins control.
page-move-loses-control = { $captures ->
    [0] { $move } leaves control to the opponent.
   *[other] After taking with { $move } the same player must move, and cannot win control.
}

## The moves

page-moves = Moves
page-no-moves = Draw a line, or paste or drop a position or a game.
page-takes = takes { $captures }
page-first = To the start
page-undo = Undo
page-redo = Redo
page-last = To the end
page-to-main = Back to the game
page-only-a-variation = This is a variation. The game stays as it was played.
page-promote = Make this the game
page-prune = Delete variation
page-variation-deleted = The variation is deleted.
page-restore = Bring it back
page-opponent = Opponent
page-nobody = none
page-another-person = another person, on this screen
page-computer = the computer: { $level }
page-level = { $level ->
    [full] full strength
   *[other] { $level }
}

## The review

page-review = Review
page-start-review = Review the game
page-look-deeper = Look deeper
page-stop-looking = Stop looking
page-review-graph = Who is ahead after each move
page-show-move = Show that move
page-graph-key = Solid bars are proven. Striped ones are estimates.
page-doubts = { $count ->
    [one] 1 doubtful move, by estimate
   *[other] { $count } doubtful moves, by estimate
}
page-thrown-away = { $count ->
    [one] 1 move that threw boxes away
   *[other] { $count } moves that threw boxes away
}
page-refute = Show why it fails
page-learn = Learn from this game
page-no-puzzles = No moment was found at which few moves kept a proven win.

## What if

page-what-if = What if…
page-what-if-move = What if { $move }?
page-what-if-help = Choose any free line to see what comes of it. It is not drawn.
page-what-if-play = Play this line
page-show-line = Show best play
page-outcome = { $outcome ->
    [win] wins
    [tie] ties
   *[loss] loses
}

## Puzzles

page-puzzles = Puzzles
page-puzzles-all = All themes
page-puzzles-own = From my games
page-puzzles-solved = { $done } of { $count } solved
page-puzzles-find = Search my games
page-puzzle-stage = { $stage ->
    [wrong] ✗ That lets the win go
    [right] ✓ That keeps the win
    [won] ✓ Played out and won
   *[find] Find a winning move
}
page-puzzle-place = Puzzle { $number } of { $count }, grade { $grade } of 5.
page-puzzle-from = From { $names }, move { $number }.
page-puzzle-missed = In the game, { $move } gave the win away.
page-puzzle-play-out = Now play the win out, or go on to the next.
page-puzzle-tie = After { $move } it is only a tie.
page-puzzle-loss = { $boxes ->
    [0] After { $move } you lose.
    [one] After { $move } you lose by 1 box.
   *[other] After { $move } you lose by { $boxes } boxes.
}
page-puzzle-refutation = Your opponent answers { $move }; the board shows the rest.
page-puzzle-hint = Hint
page-puzzle-answer = { $count ->
    [one] The winning move is { $moves }.
   *[other] The winning moves are { $moves }.
}
page-puzzle-leave = Analyse
page-puzzle-skip = Skip
page-puzzle-next = Next puzzle

## Setting up

page-setting-up = Setting up
page-set-up-help = Click a line to draw or remove it, and a finished box to change its owner.
page-set-up-tool = What to change
page-tool-lines = Lines
page-outline = Outline
page-outline-help = Drag over cells to take them off the board, or to put them back.
page-outline-empty = A board needs at least one box.
page-cell = Row { $row }, column { $column }
page-draw-rim = Draw the rim
page-remove-rim = Remove the rim
page-set-up-left = The position that you were setting up is put aside.
page-set-up-resume = Go on with it
page-unclaimed = { $boxes ->
    [one] One finished box counts for neither player.
   *[other] { $boxes } finished boxes count for neither player.
}
page-score-too-high = { $boxes ->
    [one] The score counts one box more than is finished.
   *[other] The score counts { $boxes } boxes more than are finished.
}
page-box-of = Box { $number }: { $name }
page-box-of-nobody = Box { $number }: nobody
page-name-a = First player
page-name-b = Second player
page-name-own = Your name, if you like
page-boxes-of = { $person ->
    [you] Your boxes
   *[other] Boxes of { $name }
}
page-turn = To move
page-clear = Clear
page-done = Done

## New game, import and export

page-width = Boxes across
page-height = Boxes down
page-same-outline = The last game's outline
page-rim = Rim drawn in advance
page-rim-none = None
page-rim-swedish = All around (Swedish)
page-rim-icelandic = Left and bottom (Icelandic)
page-side = You move
page-side-a = first
page-side-b = second
page-start = Start
page-import-help = A diagram, a list of moves, a tournament record, a Little Golem download, a graph, a backup…
page-choose-file = Choose a file…
page-load = Load
page-no-text = { $file } is no text. Kamertje reads games and positions as text, not from a picture.
page-format = Format
page-pictures = Pictures
page-other-formats = Other formats
page-copy = Copy
page-copied = Copied.
page-save = Download
page-target = { $target ->
    [moves] The whole game
    [variation] This variation
    [link] A link, with all variations
    [line] This position, on one line
    [diagram] This position, as a diagram
    [svg-board] A picture
    [svg] A picture with the coins
    [dot] A graph for Graphviz
   *[other] { $target }
}

## My games

page-no-games = Every game that you play or import is kept here, in this browser.
page-graph = graph
page-move-count = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
page-reviewed = reviewed
page-delete-game = Delete { $title }
page-games-deleted = { $count ->
    [0] The puzzles are deleted.
    [one] The game is deleted.
   *[other] { $count } games are deleted.
}
page-delete-all = Delete all
page-too-many-games = { $most } new games are taken in at a time. Import again for the rest ({ $count }).
page-games-unkept = { $count ->
    [one] This browser has no room for the last game.
   *[other] This browser has no room for the last { $count } games.
}
page-unread-games = { $count ->
    [one] One game could not be read.
   *[other] { $count } games could not be read. The first of them:
}
page-review-all = Review all
page-review-rest = Review the rest
page-batch-stop = Stop ({ $done } of { $count } done)
page-openings = Openings
page-openings-player = Games of
page-openings-everyone = everyone
page-openings-side = Who moved
page-openings-either = first or second
page-openings-results = { $games ->
    [one] 1 game
   *[other] { $games } games
}: { $won } won, { $tied } tied, { $lost } lost
page-openings-games = The games
page-openings-result = { $result ->
    [win] won by the player to move
    [tie] tied
   *[loss] lost by the player to move
}
page-openings-wrong = Where they first go wrong
page-openings-usual = { $games ->
    [0] No mistake is known from here on. “Review all” in My games looks for them.
    [one] From here on, in the reviewed games:
   *[other] Most often at move { $number }, in { $games } reviewed games.
}
page-openings-mistake = Move { $number }: { $name }{ $proven ->
    [false] , by the estimate
   *[true] , proven
}
page-summary = Summary
page-summary-for = For
page-summary-empty = No game is reviewed yet.
page-against = Against { $opponent }
page-backup = Backup
page-backup-offer = Only this browser has your games, and it may erase them.
page-backup-why = Your games are only in this browser, which may erase them: Safari does after a week without a visit. A backup keeps them in a file.
page-backup-read = { $result ->
    [kept] The backup is read: its games, puzzles and progress are added to yours.
    [newer] This backup is from a later version of Kamertje.
    [full] This browser has no room for all of the backup.
   *[damaged] This backup is damaged, and nothing was changed.
}

## The course. Its lessons are in course.ftl.

page-course-title = From Nim to Dots and Boxes
page-course-contents = Steps
page-course-step = Step { $step } of { $steps }
page-course-question = Question { $question } of { $questions }
page-course-done = passed
page-course-right = Right.
page-course-wrong = Not yet.
page-course-passed = Passed!
page-course-finished = You have passed the whole course!
page-course-play-on = Play on at the analysis board
page-course-next-question = Next question
page-course-next = Next step
page-course-take-back = Take it back
page-course-show = Show me
page-course-shown = What is green is right.
page-course-again = Start again
page-course-computer = Computer
page-course-computer-short = C
page-course-heap = Heap { $heap }
page-course-take = Take { $count } from heap { $heap }
page-course-table = The heaps in binary
page-course-tree = Game tree
page-course-marked = highlighted
page-course-progress = Your progress is kept only in this browser.
page-course-export = Download progress
page-course-import = Load progress
page-course-progress-kept = { $result ->
    [imported] Loaded. Steps passed: { $steps }.
    [absent] This file holds no progress of this course.
    [newer] This progress comes from a newer version of the course, and is left as it is.
   *[full] This browser does not keep your progress. Download it before you close the page.
}
page-course-loading = Loading the course…
page-course-no-answer = The computer does not answer.

## The static site

page-site-ready = Kamertje now also works offline.
page-site-broken = A part of the page did not arrive.

## The keyboard

page-key-step = Step through the game
page-key-ends = To the start or the end
page-key-board = Onto the board, where the arrows choose a line
page-key-draw = Draw that line
page-key-paint = Paint the outline in Set up
page-key-leave = Leave the board
page-key-analysis = Analysis on or off
page-key-play-best = Play the advised move
page-key-what-if = What if. A right click on a line asks too.
page-key-look = Boxes or coins
page-key-values = Margins or Nimstring values
page-key-paste = Paste a position or a game
