# Reviews, summaries and puzzles.

review-turned = The result last changed at move { $number }: with { $cut }, { $player } gave away the { $outcome ->
    [tie] tie
   *[win] win
}.
review-never-turned = { $number ->
    [1] No move changed the result.
   *[other] From move { $number } on, no move changed the result.
}
review-lost-by = { $player } had lost by move { $number } at the latest.
review-nothing-proven = The search stopped before it could prove whether the last move changed the result.
review-no-moves = No move was made.
review-no-score = Some finished boxes have no owner, so no result is proven.
review-seems-lost = By the estimate, { $player } lost the game at move { $number }, with { $cut }.
review-thrown-away = { $player } threw away { $boxes } { $moves ->
    [one] at move { $number }, with { $cut }
   *[other] in { $moves } moves, most at move { $number }, with { $cut }
} instead of { $better }.
review-reach = The proof reaches back to move { $number }.
boxes-lost = { $exact ->
    [true] {""}
   *[false] {"at least "}
}{ $boxes ->
    [one] 1 box
   *[other] { $boxes } boxes
}

mistake-name = { $kind ->
    [missed_box] boxes left behind
    [missed_double_deal] missed double-deal
    [needless_double_deal] needless double-deal
    [half_hearted_handout] half-hearted handout
    [missed_sacrifice] missed sacrifice
    [bad_sacrifice] wrong sacrifice
    [wrong_opening] wrong chain opened
    [lost_control] lost control
    [too_few_boxes] control without the boxes
   *[other] wrong safe move
}
mistake-text = { $kind ->
    [missed_box] That move leaves boxes to the opponent; { $better } was right.
    [missed_double_deal] That move takes a box too many; the double-deal with { $better } was right.
    [needless_double_deal] That double-deal costs more than it brings; taking the boxes with { $better } was right.
    [half_hearted_handout] That move opens a chain of 2 at its end, so that it can be declined; the middle, { $better }, was right.
    [missed_sacrifice] That move plays safe; the sacrifice { $better } was right.
    [bad_sacrifice] That sacrifice does not pay; { $better } was right.
    [wrong_opening] That move gives the wrong boxes away; { $better } was right.
    [lost_control] That move loses the fight for control, which { $better } wins.
    [too_few_boxes] That move keeps control, but gets too few boxes; { $better } was right.
   *[other] That is the wrong safe move; { $better } was right.
}
mistake-wrong-capture = That capture spoils a double-deal; it was right to take with { $better } first, and to decline afterwards.
thrown-away-name = { $name }, costs { $boxes }
thrown-away-text = { $text } The move costs { $boxes }.
mistake-estimated = { $text } (An estimate, not proven.)
mistake-lesson = { $kind ->
    [missed_box] Take every box on offer, unless you decline the last two of a chain or the last four of a loop.
    [missed_double_deal] Stop before the last two boxes of a chain, and count what control of the rest is worth.
    [needless_double_deal] Control costs two boxes a chain and four a loop. Count the rest before you pay.
    [half_hearted_handout] Give a chain of two away by its middle line.
    [missed_sacrifice] When the long chains go against you, look for a box to give that breaks one or makes one.
    [bad_sacrifice] Give boxes away early only if that changes who has to open first, and is worth the price.
    [wrong_opening] Count the short chains, and see which gift joins two chains. Without control, loops often go first.
    [lost_control] Know whether you want an odd or an even number of long chains, and count them before each safe move.
    [too_few_boxes] Count boxes as well as chains: loops, quads and chains of three make control worth little.
   *[other] Before the safe moves run out, play each of them through to the end.
}

summary-results = { $player } played { $games ->
    [one] 1 game
   *[other] { $games } games
}: { $won } won, { $tied } tied and { $lost } lost.
summary-no-mistakes = No mistake was found.
summary-left-out = { $games ->
    [one] 1 game between other players is
   *[other] { $games } games between other players are
} left out.
summary-other-game = left out: { $a } against { $b }
summary-thrown-away = { $player } threw away at least { $boxes ->
    [one] 1 box
   *[other] { $boxes } boxes
}.
summary-worst = To work on first: { $name } ({ $text }). { $lesson }
habit-proven = changed the result { $count ->
    [one] once
   *[other] { $count } times
}
habit-estimated = { $count ->
    [one] 1 estimated mistake
   *[other] { $count } estimated mistakes
}
habit-decisive = lost { $decisive ->
    [one] a game
   *[other] { $decisive } games
}{ $proven ->
    [true] {""}
   *[false] {" "}by the estimate
}
habit-thrown-away = { $boxes ->
    [one] 1 box
   *[other] { $boxes } boxes
} thrown away
summary-lost-by = { $number ->
    [0] lost from the start, against best play
   *[other] lost by move { $number } at the latest
}
summary-lost-at = { $proven ->
    [true] lost
   *[false] estimated lost
} at move { $number }: { $name }
summary-unfinished = not played to the end
summary-lost-slowly = lost, by no single move that was found
summary-result = { $outcome ->
    [win] won
    [tie] tied
   *[open] no result
}
summary-no-games = there is no game to sum up
summary-no-such-player = none of the games has that player; they have { $players }

puzzle-task = { $turn } to move and win, at { $a } { $a_boxes }, { $b } { $b_boxes }.
theme-name = { $theme ->
    [double_deal] Double-deal
    [take_all] Take them all
    [handout] Hard-hearted handout
    [opening_order] Which chain first
    [sacrifice] Sacrifice
    [chain_count] Count the chains
   *[counting] Count the boxes
}
theme-hint = { $theme ->
    [double_deal] Who has to open the next chain if you take these boxes?
    [take_all] Count the rest: is control worth what it costs?
    [handout] Give boxes away so that your opponent has no choice.
    [opening_order] The order matters: see what each gift joins, and what declining it would cost.
    [sacrifice] No safe move wins. Give something away.
    [chain_count] A safe move wins control. Do you want an odd or an even number of long chains?
   *[counting] A safe move wins, though not by control. Count the boxes.
}
