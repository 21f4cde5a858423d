# Advice speaks to the player to move. What is not proven says so.

## Results, as clauses that follow "then" or "with best play"

result-final = { $outcome ->
    [win] you win { $yours }-{ $theirs }
    [tie] it is a tie, { $yours }-{ $theirs }
   *[loss] you lose { $yours }-{ $theirs }
}
result-outcome = { $outcome ->
    [win] you win
    [tie] it is a tie
   *[loss] you lose
}
result-share = you take { $yours } of the { $open } open boxes
range-final = you end with { $least } to { $most } of the { $all } boxes
range-open = you take { $least } to { $most } of the { $open } open boxes

## What to play

advice-assumed-score = Assumed: the score is A { $a }, B { $b }; finished boxes without an owner count for neither.
advice-assumed-turn = Assumed: { $turn } is to move.
advice-unproven-move = { $text } (This move is not proven best.)
advice-take-all = { $boxes ->
    [one] Take the box with { $first }
   *[other] Take the { $boxes } boxes on offer, starting with { $first }
}{ $ends_game ->
    [true] .
   *[false] , and move again.
}
advice-decline = Decline the { $decline } boxes on offer with { $first }: a double-deal.
advice-double-deal = Take { boxes }, starting with { $first }, and decline the last { $decline }: a double-deal.
advice-double-deal-with = Take { boxes }, starting with { $first }, and decline the last { $decline } with { $closing }: a double-deal.
advice-choice = You can take { $boxes } boxes, or decline the last { $decline }; it is not proven which gets more. Start with { $first }.
advice-no-safe-move = No safe move is left.
advice-safe-move = Play { $play }, which gives nothing away.
advice-sacrifice = { $by_choice ->
    [true] Sacrifice { boxes } with { $play }, though there is still a safe move.
   *[false] Give { boxes } away with { $play }.
}
advice-handout = Give the chain of 2 away by its middle, { $play }, so that it cannot be declined: a hard-hearted handout.
advice-open = Open the { $is_loop ->
    [true] loop
   *[false] chain
} of { $length } with { $play }. Your opponent can then take { $boxes } boxes, or decline the last { $decline }.

## Control

advice-other-way = { $is_taking ->
    [true] If you take them all, { $result }.
   *[false] If you decline, { $result }.
}
advice-control-by = { $declining ->
    [true] To keep control, decline.
   *[false] To keep control, take them all.
}
advice-keeps-control = That way you keep control.
advice-gives-up-control = That way you give up control.
advice-no-control = Your opponent has control, whatever you play.
advice-control-too-dear = Playing for control costs too many boxes: even after the best move that keeps it, { $play }, { $result }.
advice-traps = With { $moves } you keep control but get too few boxes for { outcome }.
advice-gains-without-control = Even without control you take { boxes } more of the rest than your opponent.
advice-lead-suffices = You are { boxes } ahead, and your opponent can make up only { $gain }.
advice-loses-with-control = Control does not save you: your opponent takes { boxes } more of the rest than you.
advice-too-far-behind = You are { boxes } behind, and can make up only { $gain }.

## What comes of it

advice-secures = It is proven that { $play } secures { outcome }.
advice-final-score = With best play { $result }.
advice-shares = With best play you take { $yours } of the open boxes and your opponent { $theirs }; without the score no winner is proven.
advice-outcome = With best play it is { outcome } for you: { $range }.
advice-moves-alike = By the estimate, nearly all moves that give nothing away are equally good here.
advice-expects-chains = By its estimate, the search expects { $count ->
    [0] no long chain.
    [one] 1 long chain.
   *[other] { $count } long chains.
}
advice-expects-chains-within = By its estimate, the search expects { $least } to { $most } long chains.
advice-expects-control = It puts your chance of getting control at { $percent }%.
advice-undecided = The outcome is not proven.
advice-undecided-within = The outcome is not proven; { $range }.
advice-chance = Your chance is estimated at { $percent }%{ $may_tie ->
    [true] , a tie counting half.
   *[false] .
}

## Why

shapes-chains = { $count ->
    [one] a chain of { $lengths }
   *[other] chains of { $lengths }
}
shapes-loops = { $count ->
    [one] a loop of { $lengths }
   *[other] loops of { $lengths }
}
long-chains = { $count ->
    [0] no long chain
    [one] 1 long chain
   *[other] { $count } long chains
}
who-opens = { $you_open ->
    [true] you have
   *[false] your opponent has
}
why-once-taken = { $is_sacrifice ->
    [true] Once your sacrifice is taken,{" "}
   *[false] {""}
}
why-makes-chain = { why-once-taken }{ $cut } makes a long chain, of { $length } boxes.
why-makes-loop = { why-once-taken }{ $cut } closes { $length ->
    [4] a quad, a loop of 4
   *[other] a loop of { $length }
}. A loop does not count as a long chain.
why-lengthens-chain = { why-once-taken }{ $cut } lengthens the chain of { $old } to { $length }.
why-joins-chains = { why-once-taken }{ $cut } joins { $count } long chains into one of { $length }.
why-chain-rule = To get control you want { $wants_odd ->
    [true] an odd number of long chains (3 boxes or more), and your opponent an even one.
   *[false] an even number of long chains (3 boxes or more), and your opponent an odd one.
}
why-long-chain-count = For control you want { $wants_odd ->
    [true] an odd number of long chains, and your opponent an even one.
   *[false] an even number of long chains, and your opponent an odd one.
} With best play there { $count ->
    [0] is none
    [one] is 1
   *[other] are { $count }
}{ $early ->
    [0] {""}
   *[other] {" "}({ $early } given away early)
}, so { who-opens } to open first.
why-short-chains = { $count ->
    [one] After that no short chain is left
   *[other] { $count } short chains are given away in turn, beginning with yours
}, so { who-opens } to open a long chain or a loop first.
why-quad-taken = { $you_open ->
    [true] When you open the quad with { $opening }, keeping control would cost your opponent all 4 of its boxes. It is better taken, and your opponent must move next.
   *[false] When your opponent opens the quad with { $opening }, keeping control would cost you all 4 of its boxes. You take them instead, and must move next.
}
why-quad-even = { $you_open ->
    [true] When you open the quad with { $opening }, your opponent can take it or give all 4 of its boxes back for control. Both come to the same.
   *[false] When your opponent opens the quad with { $opening }, you can take it or give all 4 of its boxes back for control. Both come to the same.
}
why-quad-declined = { $you_open ->
    [true] The quad makes control dear: when you open it with { $opening }, your opponent has to give all 4 of its boxes back.
   *[false] The quad makes control dear: when your opponent opens it with { $opening }, you give all 4 of its boxes back.
}
why-endgame-single = It comes down to { $shapes }, which { who-opens } to give away.
why-endgame-taken = It comes down to { $shapes }. { $you_open ->
    [true] You have to open, but control is too dear to keep: your opponent takes the first whole, moves next, and gets { $gets } of the last { $all } boxes.
   *[false] Your opponent has to open, but control is too dear to keep: you take the first whole, move next, and get { $gets } of the last { $all } boxes.
}
why-endgame-even = It comes down to { $shapes }. { $you_open ->
    [true] You have to open, and control is worth just what it costs: your opponent may as well take the first whole, and gets { $gets } of the last { $all } boxes.
   *[false] Your opponent has to open, and control is worth just what it costs: you may as well take the first whole, and get { $gets } of the last { $all } boxes.
}
why-endgame-declined = It comes down to { $shapes }. { $you_open ->
    [true] Your opponent is in control, gives { $declined } boxes back for it, and gets { $gets } of the last { $all }.
   *[false] You are in control, give { $declined } boxes back for it, and get { $gets } of the last { $all }.
}
why-endgame-given-up = It comes down to { $shapes }. { $you_open ->
    [true] Your opponent keeps control at first, gives it up later, and gets { $gets } of the last { $all } boxes.
   *[false] You keep control at first, give it up later, and get { $gets } of the last { $all } boxes.
}
why-endgame-score = Before that you { $is_ahead ->
    [true] lead
   *[false] trail
} { $yours }-{ $theirs }.
why-control-count = Count the rest, { boxes }: whoever has to move first there gets { $mover_gets } and the other { $other_gets }. { $verdict }
why-control-worthless = So there is nothing to decline for.
why-control-pays = So control is worth { $worth }, more than the { $decline } boxes that declining costs.
why-control-even = So control is worth { $worth }, just what declining costs.
why-control-too-dear = So control is worth only { $worth }, less than the { $decline } boxes that declining costs.
why-sacrifice = No safe move does as well: after the best of them, { $instead }, { $result }.
why-sacrifice-breaks = The boxes that you give would become part of { $shape }.
why-sacrifice-buys-control = The sacrifice buys control: your opponent has to open first, where otherwise you would.
why-not = Not { $instead }: then { $result }.
why-not-forms = Best play then leads to { $shape }, which it does not after the right move.
why-not-count = It ends with { long-chains }, and you have to open first.
why-not-ends-in = Then it comes down to { $shapes }.
why-not-control = In the end you have to open first.
why-line = Best play: { $turns }{ $goes_on ->
    [true] ; and so on.
   *[false] .
}
why-line-turn = { $is_yours ->
    [true] you
   *[false] your opponent
} { $moves }

## The opponent's answer

answer-takes-rest = Your opponent takes the rest.
answer-plays = { $takes ->
    [0] Your opponent answers { $cut }.
   *[other] Your opponent takes { $takes } and plays { $cut }.
}
answer-gives = { $takes ->
    [0] Your opponent answers { $cut }, which gives { boxes } away.
   *[other] Your opponent takes { $takes } and gives { boxes } away with { $cut }.
}
answer-declines = { $takes ->
    [0] Your opponent declines the { $declines } boxes with { $cut }.
   *[other] Your opponent takes { $takes } and declines the last { $declines } with { $cut }.
}

## What if

tried-best = { $cut } is a best move: after it { $result }.
tried-worse = After { $cut } { $result }; after { $best } { $possible }.
tried-proven = After { $cut } { $result }.
tried-unproven = What comes of { $cut } is not proven.
tried-goes-on = You move again, and end your turn with { $last }.
tried-takes-rest = You go on to take the rest.
tried-expected = The expected answer is { $cut }.

## A hint's grounds, as clauses

hint-proven = proven: { $result }
hint-most-boxes = it gets the most boxes; without the score no winner is proven
hint-nimstring = nimstring, it wins control: the outcome is not proven
hint-estimate = estimate: the outcome is not proven
hint-chance = estimated chance for { $turn } { $percent }%{ $may_tie ->
    [true] , a tie counting half
   *[false] {""}
}
hint-trap = { $is_counted ->
    [true] a trap
   *[false] a try for a mistake
}
hint-trap-free = { hint-trap }, and no move loses by less
hint-trap-costs = { hint-trap }, which costs { boxes } if it is seen
hint-trap-may-cost = { hint-trap }, which may cost boxes if it is seen
hint-trap-safest = { $safest } loses least, { $yours }-{ $theirs }

## A trap

trap-counted = { $cut } sets a trap: { $wrong } of your opponent's { $answers } answers { $wrong ->
    [one] lets
   *[other] let
} the win go.
trap-hoped = { $cut } tries for a mistake.
trap-free = No move loses by less.
trap-costs = If it is seen it costs { boxes }: then { $result }. { $safest } loses least.
trap-may-cost-against = If it is seen it may cost boxes. { $safest } loses least.
trap-may-cost = If it is seen it may cost boxes.
