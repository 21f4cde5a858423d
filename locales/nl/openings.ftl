# De openingsboom.

openings-needs-record = dit is een stelling, en voor openingen zijn de zetten van een partij nodig
openings-no-games = er is geen partij om in te zoeken
openings-of = De partijen van { $player }.
openings-of-side = De partijen van { $player } als { $side }.
openings-reached = Deze stelling komt voor in { $games } van { $total ->
    [one] 1 partij
   *[other] { $total } partijen
}.
openings-legend = De tabel geldt voor wie aan zet is. computer: de uitslag als beiden het best spelen; ~ is een geschatte winstkans, waarin gelijkspel half telt
openings-won = { $winner } won
openings-both-sides = In { $games } daarvan is { $player } hier aan zet. De uitslagen gelden voor wie aan zet is; kies dus een kant om die van { $player } te zien.
openings-seats = { $a } tegen { $b }
openings-wrong = Vanaf hier is een fout gevonden in { $wrong } van { $reviewed ->
    [one] 1 nabesproken partij
   *[other] { $reviewed } nabesproken partijen
}.
openings-wrong-by = In minstens de helft daarvan valt de eerste uiterlijk bij zet { $number }.
openings-unreviewed = Voor nog { $games ->
    [one] 1 partij
   *[other] { $games } partijen
} was geen tijd.
openings-slip = { $games ->
    [one] Eén keer
   *[other] { $games } keer
}: { $cut } in plaats van { $better }, { $name }{ $proven ->
    [true] {""}
   *[false] {" "}(een schatting)
}
openings-place = { $title }, zet { $number }
openings-stopped = Niet alles is bewezen, dus er kunnen eerdere fouten zijn: { $cause }.

column-games = partijen
column-won = gewonnen
column-tied = gelijk
column-lost = verloren
column-engine = computer
