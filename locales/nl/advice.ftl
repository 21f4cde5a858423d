# Advies spreekt de speler aan die aan zet is. Wat niet bewezen is, zegt dat zelf.

## Uitslagen, als zinsdelen na "dan" of "bij het beste spel"

result-final = { $outcome ->
    [win] win je met { $yours }-{ $theirs }
    [tie] wordt het gelijk, { $yours }-{ $theirs }
   *[loss] verlies je met { $yours }-{ $theirs }
}
result-outcome = { $outcome ->
    [win] win je
    [tie] wordt het gelijk
   *[loss] verlies je
}
result-share = pak je { $yours } van de { $open } open kamertjes
range-final = je eindigt met { $least } tot { $most } van de { $all } kamertjes
range-open = je pakt { $least } tot { $most } van de { $open } open kamertjes

## Wat te spelen

advice-assumed-score = Aangenomen: de stand is A { $a }, B { $b }; volle kamertjes zonder eigenaar tellen niet mee.
advice-assumed-turn = Aangenomen: { $turn } is aan zet.
advice-unproven-move = { $text } (Niet bewezen als beste zet.)
advice-take-all = { $boxes ->
    [one] Pak het kamertje met { $first }
   *[other] Pak de { $boxes } aangeboden kamertjes, te beginnen met { $first }
}{ $ends_game ->
    [true] .
   *[false] , en zet nog eens.
}
advice-decline = Sla de { $decline } aangeboden kamertjes af met { $first }: een dubbele weggever.
advice-double-deal = Pak { boxes }, te beginnen met { $first }, en sla de laatste { $decline } af: een dubbele weggever.
advice-double-deal-with = Pak { boxes }, te beginnen met { $first }, en sla de laatste { $decline } af met { $closing }: een dubbele weggever.
advice-choice = Je kunt { $boxes } kamertjes pakken, of de laatste { $decline } afslaan; wat meer oplevert is niet bewezen. Begin met { $first }.
advice-no-safe-move = Er is geen veilige lijn meer.
advice-safe-move = Trek de lijn { $play }; die geeft niets weg.
advice-sacrifice = { $by_choice ->
    [true] Offer { boxes } met { $play }, ook al is er nog een veilige lijn.
   *[false] Geef { boxes } weg met { $play }.
}
advice-handout = Geef de keten van 2 weg met de middelste lijn, { $play }, zodat afslaan niet kan.
advice-open = Open de { $is_loop ->
    [true] lus
   *[false] keten
} van { $length } met { $play }. Je tegenstander kan dan { $boxes } kamertjes pakken, of de laatste { $decline } afslaan.

## Controle

advice-other-way = { $is_taking ->
    [true] Pak je ze allemaal, dan { $result }.
   *[false] Sla je af, dan { $result }.
}
advice-control-by = { $declining ->
    [true] Wil je de controle houden, sla dan af.
   *[false] Wil je de controle houden, pak dan alles.
}
advice-keeps-control = Zo houd je de controle.
advice-gives-up-control = Zo geef je de controle op.
advice-no-control = Je tegenstander heeft de controle, wat je ook doet.
advice-control-too-dear = Op de controle spelen kost te veel kamertjes: zelfs na de beste zet die haar houdt, { $play }, { $result }.
advice-traps = Met { $moves } houd je de controle, maar krijg je te weinig kamertjes voor { outcome }.
advice-gains-without-control = Ook zonder de controle pak je van de rest { boxes } meer dan je tegenstander.
advice-lead-suffices = Je staat { boxes } voor, en je tegenstander kan er maar { $gain } inlopen.
advice-loses-with-control = De controle redt je niet: je tegenstander pakt van de rest { boxes } meer dan jij.
advice-too-far-behind = Je staat { boxes } achter, en kunt er maar { $gain } inlopen.

## Wat het oplevert

advice-secures = Het is bewezen dat { $play } { outcome } veiligstelt.
advice-final-score = Bij het beste spel { $result }.
advice-shares = Bij het beste spel pak je { $yours } van de open kamertjes en je tegenstander { $theirs }; zonder de stand is er geen winnaar bewezen.
advice-outcome = Het beste spel betekent { outcome } voor jou: { $range }.
advice-moves-alike = Naar schatting zijn bijna alle lijnen die niets weggeven hier even goed.
advice-expects-chains = Naar schatting { $count ->
    [0] komt er geen lange keten.
    [one] komt er 1 lange keten.
   *[other] komen er { $count } lange ketens.
}
advice-expects-chains-within = Naar schatting komen er { $least } tot { $most } lange ketens.
advice-expects-control = Je kans op de controle wordt geschat op { $percent }%.
advice-undecided = De uitslag is niet bewezen.
advice-undecided-within = De uitslag is niet bewezen; { $range }.
advice-chance = Je kans wordt geschat op { $percent }%{ $may_tie ->
    [true] , waarbij gelijkspel half telt.
   *[false] .
}

## Waarom

shapes-chains = { $count ->
    [one] een keten van { $lengths }
   *[other] ketens van { $lengths }
}
shapes-loops = { $count ->
    [one] een lus van { $lengths }
   *[other] lussen van { $lengths }
}
long-chains = { $count ->
    [0] geen enkele lange keten
    [one] 1 lange keten
   *[other] { $count } lange ketens
}
who-opens = { $you_open ->
    [true] jij
   *[false] je tegenstander
}
why-once-taken = { $is_sacrifice ->
    [true] , zodra je offer gepakt is
   *[false] {""}
}
why-makes-chain = { $cut } maakt een lange keten, van { $length } kamertjes{ why-once-taken }.
why-makes-loop = { $cut } sluit { $length ->
    [4] een vierlus, een lus van 4
   *[other] een lus van { $length }
}{ why-once-taken }. Een lus telt niet als lange keten.
why-lengthens-chain = { $cut } verlengt de keten van { $old } tot { $length }{ why-once-taken }.
why-joins-chains = { $cut } verbindt { $count } lange ketens tot één van { $length }{ why-once-taken }.
why-chain-rule = Voor de controle wil jij { $wants_odd ->
    [true] een oneven aantal lange ketens (3 of meer kamertjes), en je tegenstander een even aantal.
   *[false] een even aantal lange ketens (3 of meer kamertjes), en je tegenstander een oneven aantal.
}
why-long-chain-count = Voor de controle wil jij { $wants_odd ->
    [true] een oneven aantal lange ketens, en je tegenstander een even aantal.
   *[false] een even aantal lange ketens, en je tegenstander een oneven aantal.
} Bij het beste spel { $count ->
    [0] komt er geen
    [one] komt er 1
   *[other] komen er { $count }
}{ $early ->
    [0] {""}
   *[other] {" "}({ $early } al vroeg weggegeven)
}, dus moet { who-opens } als eerste openen.
why-short-chains = { $count ->
    [one] Daarna is er geen korte keten meer
   *[other] Er worden om de beurt { $count } korte ketens weggegeven, de eerste door jou
}, dus moet { who-opens } als eerste een lange keten of een lus openen.
why-quad-taken = { $you_open ->
    [true] Open jij de vierlus met { $opening }, dan kost de controle je tegenstander alle 4 de kamertjes ervan. Pakken is beter, en dan moet je tegenstander zetten.
   *[false] Opent je tegenstander de vierlus met { $opening }, dan kost de controle jou alle 4 de kamertjes ervan. Je pakt ze liever, en moet dan zetten.
}
why-quad-even = { $you_open ->
    [true] Open jij de vierlus met { $opening }, dan kan je tegenstander hem pakken, of alle 4 de kamertjes teruggeven voor de controle. Dat komt op hetzelfde neer.
   *[false] Opent je tegenstander de vierlus met { $opening }, dan kun jij hem pakken, of alle 4 de kamertjes teruggeven voor de controle. Dat komt op hetzelfde neer.
}
why-quad-declined = { $you_open ->
    [true] De vierlus maakt de controle duur: open jij hem met { $opening }, dan moet je tegenstander alle 4 de kamertjes teruggeven.
   *[false] De vierlus maakt de controle duur: opent je tegenstander hem met { $opening }, dan geef jij alle 4 de kamertjes terug.
}
why-endgame-single = Het komt neer op { $shapes }, die { who-opens } moet weggeven.
why-endgame-taken = Het komt neer op { $shapes }. { $you_open ->
    [true] Jij moet openen, maar de controle is te duur: je tegenstander pakt de eerste helemaal, zet daarna zelf, en krijgt { $gets } van de laatste { $all } kamertjes.
   *[false] Je tegenstander moet openen, maar de controle is te duur: jij pakt de eerste helemaal, zet daarna zelf, en krijgt { $gets } van de laatste { $all } kamertjes.
}
why-endgame-even = Het komt neer op { $shapes }. { $you_open ->
    [true] Jij moet openen, en de controle is precies waard wat ze kost: je tegenstander kan de eerste net zo goed helemaal pakken, en krijgt { $gets } van de laatste { $all } kamertjes.
   *[false] Je tegenstander moet openen, en de controle is precies waard wat ze kost: jij kunt de eerste net zo goed helemaal pakken, en krijgt { $gets } van de laatste { $all } kamertjes.
}
why-endgame-declined = Het komt neer op { $shapes }. { $you_open ->
    [true] Je tegenstander heeft de controle, geeft daarvoor { $declined } kamertjes terug, en krijgt er { $gets } van de laatste { $all }.
   *[false] Jij hebt de controle, geeft daarvoor { $declined } kamertjes terug, en krijgt er { $gets } van de laatste { $all }.
}
why-endgame-given-up = Het komt neer op { $shapes }. { $you_open ->
    [true] Je tegenstander houdt eerst de controle, geeft die later op, en krijgt { $gets } van de laatste { $all } kamertjes.
   *[false] Jij houdt eerst de controle, geeft die later op, en krijgt { $gets } van de laatste { $all } kamertjes.
}
why-endgame-score = Tot dan sta je met { $yours }-{ $theirs } { $is_ahead ->
    [true] voor
   *[false] achter
}.
why-control-count = Tel de rest, { boxes }: wie daar als eerste moet zetten krijgt er { $mover_gets }, en de ander { $other_gets }. { $verdict }
why-control-worthless = Afslaan levert dus niets op.
why-control-pays = De controle is dus { $worth } waard, meer dan de { $decline } kamertjes die afslaan kost.
why-control-even = De controle is dus { $worth } waard, precies wat afslaan kost.
why-control-too-dear = De controle is dus maar { $worth } waard, minder dan de { $decline } kamertjes die afslaan kost.
why-sacrifice = Geen veilige lijn is zo goed: na de beste, { $instead }, { $result }.
why-sacrifice-breaks = De kamertjes die je offert zouden bij { $shape } gaan horen.
why-sacrifice-buys-control = Het offer koopt de controle: je tegenstander moet als eerste openen, en anders jij.
why-not = Niet { $instead }: dan { $result }.
why-not-forms = Het beste spel leidt dan tot { $shape }, en na de juiste zet niet.
why-not-count = Het eindigt met { long-chains }, en jij moet als eerste openen.
why-not-ends-in = Dan komt het neer op { $shapes }.
why-not-control = Uiteindelijk moet jij als eerste openen.
why-line = Het beste spel: { $turns }{ $goes_on ->
    [true] ; enzovoort.
   *[false] .
}
why-line-turn = { $is_yours ->
    [true] jij
   *[false] je tegenstander
} { $moves }

## Het antwoord van de tegenstander

answer-takes-rest = Je tegenstander pakt de rest.
answer-plays = { $takes ->
    [0] Je tegenstander antwoordt met { $cut }.
   *[other] Je tegenstander pakt er { $takes } en speelt { $cut }.
}
answer-gives = { $takes ->
    [0] Je tegenstander antwoordt met { $cut }, wat { boxes } weggeeft.
   *[other] Je tegenstander pakt er { $takes } en geeft { boxes } weg met { $cut }.
}
answer-declines = { $takes ->
    [0] Je tegenstander slaat de { $declines } kamertjes af met { $cut }.
   *[other] Je tegenstander pakt er { $takes } en slaat de laatste { $declines } af met { $cut }.
}

## Wat als

tried-best = { $cut } is een beste zet: daarna { $result }.
tried-worse = Na { $cut } { $result }; na { $best } { $possible }.
tried-proven = Na { $cut } { $result }.
tried-unproven = Wat { $cut } oplevert is niet bewezen.
tried-goes-on = Je zet nog eens, en eindigt je beurt met { $last }.
tried-takes-rest = Je pakt daarna de rest.
tried-expected = Het verwachte antwoord is { $cut }.

## Waar een hint op steunt, als zinsdelen

hint-proven = bewezen: { $result }
hint-most-boxes = levert de meeste kamertjes op; zonder de stand is er geen winnaar bewezen
hint-nimstring = nimstring, wint de controle: de uitslag is niet bewezen
hint-estimate = schatting: de uitslag is niet bewezen
hint-chance = geschatte kans voor { $turn } { $percent }%{ $may_tie ->
    [true] , gelijkspel telt half
   *[false] {""}
}
hint-trap = { $is_counted ->
    [true] een valstrik
   *[false] een gok op een fout
}
hint-trap-free = { hint-trap }, en geen zet verliest met minder
hint-trap-costs = { hint-trap }, die { boxes } kost als de ander hem doorziet
hint-trap-may-cost = { hint-trap }, die kamertjes kan kosten als de ander hem doorziet
hint-trap-safest = { $safest } verliest het minst, met { $yours }-{ $theirs }

## Een valstrik

trap-counted = { $cut } zet een valstrik: { $wrong } van de { $answers } antwoorden van je tegenstander { $wrong ->
    [one] geeft
   *[other] geven
} de winst weg.
trap-hoped = { $cut } gokt op een fout.
trap-free = Geen zet verliest met minder.
trap-costs = Wordt hij doorzien, dan kost hij { boxes } en { $result }. { $safest } verliest het minst.
trap-may-cost-against = Wordt hij doorzien, dan kan hij kamertjes kosten. { $safest } verliest het minst.
trap-may-cost = Wordt hij doorzien, dan kan hij kamertjes kosten.
