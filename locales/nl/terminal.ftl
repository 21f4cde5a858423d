# Wat alleen de opdrachtregel zegt.

## Gedeeld

word-win = winst
word-tie = gelijk
word-loss = verlies
forecast-win = { $winner } wint
forecast-tie = gelijkspel,
margin-scaled = { $margin } voor { $turn } over { $open ->
    [one] het ene open kamertje
   *[other] de { $open } open kamertjes
}
turn-takes = pakt er { $taken }
games-title = { $file }, partij { $number }
stopped-time = de tijd was op
stopped-nodes = het maximum aan knopen was bereikt
stopped-cancelled = het zoeken is onderbroken
stopped-memory = het geheugen was op
stopped-contradiction = twee uitkomsten spreken elkaar tegen
stopped-flag = { $cause }; { $flag } geeft meer
error-no-score = voor puzzels is de stand nodig, en sommige volle kamertjes hebben geen eigenaar

## Koppen van tabellen

column-move = zet
column-moves = zetten
column-takes = pakt
column-leaves = blijft
column-margin = marge
column-component = component
column-coins = munten
column-strings = touwtjes
column-value = waarde
column-estimate = schatting
column-prospect = uitslag (~ is een schatting)
column-proven-result = uitslag
column-expected-score = verwacht A-B
column-expected-margin = verwachte marge
column-visits = bezoeken
analyze-owners = Verwachte eigenaars, een schatting; een hoofdletter is een kans van 80% of meer:
column-expected = verwacht vervolg
column-score = stand
column-worth = waarde
column-best = beste
column-mistake = fout
column-proven = bewezen
column-estimated = geschat
column-games-lost = partijen erdoor verloren
column-thrown-away = kamertjes verspeeld

## analyze

analyze-graph = Graaf
analyze-shape = Vorm van { $size } met { $boxes ->
    [one] 1 kamertje
   *[other] { $boxes } kamertjes
}
analyze-board = Bord van { $size }
analyze-heading = { $name }, stand A { $a }, B { $b }, { $turn } aan zet
analyze-assumed-both = (aangenomen; zie --score en --turn)
analyze-assumed-score = (de stand is aangenomen; zie --score)
analyze-assumed-turn = (de beurt is aangenomen; zie --turn)
analyze-region = gebied { $number }
analyze-chains = ketens
analyze-loops = lussen
analyze-won-by = { $value }, te winnen met { $moves }
analyze-reached-by = { $margin }, te halen met { $moves }
legend-margins = Eerst: de marge van elke zet, de open kamertjes die zijn speler pakt min die van de ander.
legend-shapes = De ketens en lussen die komen: { $shapes }.
legend-shape = { $letter }, { $is_loop ->
    [true] een lus
   *[false] een keten
} van { $length }
legend-values = Daarna: de Nimstring-waarde die elke zet overlaat (L is loony).
legend-regions = De genummerde kamertjes daar zijn gebieden, die bij lange ketens (~) ophouden.
tried-caption = De stelling op dat moment, bij A { $a }, B { $b }.

## solve en value

solve-margin = marge { $margin }
solve-unproven = niet bewezen: marge { $margin }
solve-lower-bound = niet bewezen als beste zet: hij haalt minstens de ondergrens
solve-line-stopped = Het zoeken stopte voor het einde.
coins = { $coins ->
    [one] 1 munt
   *[other] { $coins } munten
}
value-component = Component { $label }, munten
value-loony = Loony: wie aan zet is kan { coins } pakken, of de laatste { $declined } afslaan. Een van beide wint.
value-take = Pak { coins }, want afslaan kan niet. Daarna:
value-after = na
value-wins = wint
value-loses = verliest

## review en puzzles

review-needs-moves = voor een nabespreking is een partij met zetten nodig; analyze neemt een stelling
review-names = { $a } is de eerste speler, en { $b } de tweede.
review-resigned = De partij stopt bij { $a } { $a_boxes }, { $b } { $b_boxes }; het verslag wijst { $winner } als winnaar aan.
review-unfinished = De partij stopt onvoltooid bij { $a } { $a_boxes }, { $b } { $b_boxes }.
review-inexact = Niet elke zet is exact: { $cause }.
review-graph-legend = Wie er na elke zet beter voor staat: █ bewezen, ░ geschat. Een fout: ! bewezen, ? geschat.
review-proven-from-here = vanaf hier bewezen
review-worth-legend = waarde: de einduitslag voor wie zet, als beiden daarna het beste spelen; ~ is een geschatte winstkans, waarin gelijk half telt
review-margin-legend = waarde: de open kamertjes die de speler pakt min die van de ander, bij het beste spel
summary-seat = als { $side ->
    [A] eerste
   *[B] tweede
} speler tegen { $opponent }
summary-unreviewed = telt niet mee: niet nabesproken
puzzles-heading = Puzzel { $count }, niveau { $grade } van 5
puzzles-move = zet { $number }
puzzles-none = Er is geen puzzel gevonden.
puzzles-stopped = Het zoeken kwam niet terug tot de eerste zet: { $cause }.
puzzles-solutions = Oplossingen
puzzles-played = { $missed ->
    [true] in de partij kwam { $played }, wat de winst weggeeft
   *[false] in de partij kwam { $played }
}

## De invoer, en werk dat voortijdig eindigt

stopped-interrupted = onderbroken
stopped-on = { $cause } bij { $position }
stopped-on-position = bij stelling { $number }
input-position = stelling { $number }
progress = { $millions }M knopen in { $seconds } s; Ctrl-C stopt
input-score-too-high = --score { $a }-{ $b } telt meer kamertjes dan de { $finished } die vol zijn
input-assuming = aangenomen is de stand A { $a }, B { $b } met { $turn } aan zet; --score en --turn stellen ze in
input-ground-on-board = --ground is voor grafen, en dit is een bord
input-say-which = kies met { $flags }
input-none = hier staat geen stelling
input-not-found = dat bestand bestaat niet, en het is geen stelling zoals 3x3 of graph:1-2
input-forbidden = er is geen toestemming om dit bestand te lezen
input-ply-needs-record = voor --ply { $ply } is een partij nodig, en deze stelling vermeldt de volgorde van de zetten niet
input-ply-past-end = --ply { $ply } ligt voorbij het einde van de partij, die { $length } zetten heeft
convert-holds-one = de invoer heeft meer stellingen, en dit formaat bevat er één; --json geeft elke een eigen tekst

usage-error = fout: { $complaint }. Zie --help.
usage-no-value = bij { $name } hoort een waarde
usage-choice = '{ $value }' is geen waarde voor { $name }; kies uit { $choices }
usage-value = '{ $value }' is geen waarde voor { $name }
usage-value-because = '{ $value }' is geen waarde voor { $name }: { $cause }
usage-unknown = '{ $name }' is hier niet bekend
usage-rules = deze opdracht kent alleen de gewone regels; --rules forced en --rules misere zijn voor solve en family
usage-missing = { $name } ontbreekt
usage-conflict = { $name } gaat niet samen met { $other }
usage-score = geef de kamertjes van A en van B, zoals 3-1
usage-player = geef A of B
usage-memory = geef 1MB of meer met de eenheid, zoals 500MB of 2GiB
usage-count = geef een geheel getal van 1 of meer
usage-ground = --ground: { $cause }

## match

match-size = geef de breedte en de hoogte in kamertjes, zoals 5x5
match-games = geef een even getal vanaf 2: elke opening wordt van beide kanten gespeeld
match-not-empty = dit is niet leeg, en er wordt niets overschreven
match-no-start = { $command } start niet: { $cause }
match-no-greeting = geen van beide bots antwoordt op `hello` en `isready`
match-no-command = de opdracht is leeg, of een aanhalingsteken is niet gesloten
match-game = partij { $number }: { $a } { $a_boxes }-{ $b_boxes } { $b }
match-crash = { $bot } verliest: het programma is gecrasht
match-stall = { $bot } verliest: het antwoord kwam niet op tijd
match-illegal = { $bot } verliest: de zet { $text } is ongeldig ({ $cause })
match-score = { $bot } won { $won }, speelde { $tied } gelijk en verloor { $lost }: { $share }% van de punten (95% betrouwbaarheid: { $low }% tot { $high }%).
match-conduct = { $bot }: crashes { $crashes }, te laat { $stalls }, ongeldige zetten { $illegal_moves }, traagste zet { $slowest_ms } ms
