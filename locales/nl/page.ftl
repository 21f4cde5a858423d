### The analysis board. Only text, variables and selections: see src/web/words.rs.

## The menu

page-new-game = Nieuw spel
page-set-up = Opzetten
page-import = Importeren
page-export = Exporteren
page-my-games = Mijn partijen
page-course = Cursus
page-menu = Menu
page-language = Taal
page-theme = Licht of donker
page-keys = Toetsenbord
page-close = Sluiten
page-dismiss = Wegklikken
page-cancel = Annuleren
page-names = Namen
page-names-change = De namen wijzigen

## A first visit

page-welcome = Kamertje verhuren
page-rule-line = Trek om de beurt een lijn tussen twee stippen.
page-rule-box = Sluit je een kamertje, dan is het van jou en moet je nog eens.
page-rule-end = Wie de meeste kamertjes heeft, wint.
page-welcome-play = Speel tegen de computer
page-welcome-analyse = Analyseer een stelling
page-welcome-learn = Leer winnen

## What can go wrong

page-trouble = { $trouble ->
    [slow] De computer heeft al een tijd niet geantwoord.
   *[failed] De computer is niet te bereiken. Je partij is veilig.
}
page-try-again = Opnieuw proberen
page-no-answer = Geen antwoord
page-bad-address = Dit adres is beschadigd, dus je ziet alleen wat leesbaar was.
page-bad-field = Het deel ‘{ $field }’ ontbreekt of klopt niet.
page-bad-move = Zet { $number }, ‘{ $move }’, kan niet gespeeld worden.
page-storage-full = Deze browser heeft geen plaats om dat te bewaren. Maak een reservekopie bij Mijn partijen, en verwijder er een paar.
page-unkept = Deze partij is niet bewaard: de browser heeft geen plaats.
page-make-room = Plaats maken

## The board and the players. A $person is "you" or "other".

page-board = Bord. Kies een lijn met de pijltjestoetsen en trek hem met Enter.
page-look = Weergave
page-boxes = Kamertjes
page-coins = Munten
page-drawn = getrokken
page-you = Jij
page-player = Speler { $player }
page-to-move = { $person ->
    [you] Jij bent aan zet
   *[other] { $name } is aan zet
}
page-thinking = Denkt na…
page-game-over = Afgelopen
page-won = { $person ->
    [you] Je hebt gewonnen met { $result }
   *[other] { $name } won met { $result }
}
page-won-early = { $person ->
    [you] Je hebt gewonnen
   *[other] { $name } heeft gewonnen
}
page-tied = Gelijkspel, { $result }
page-would-win = { $person ->
    [you] Je zou winnen met { $result }
   *[other] { $name } zou winnen met { $result }
}
page-would-tie = Het zou { $result } worden

## The analysis

page-analysis = Analyse
page-hint = Geef een hint
page-values = Waarden op de lijnen
page-margin = Marge
page-proven = bewezen
page-unproven = niet bewezen
page-estimate = schatting
page-tie = Gelijkspel
page-open = Nog open
page-wins = { $person ->
    [you] Jij wint
   *[other] { $name } wint
}
page-chance-for = { $person ->
    [you] { $chance } voor jou
   *[other] { $chance } voor { $name }
}
page-margin-of = marge { $margin }
page-leaves = { $captures ->
    [0] laat de tegenstander { $value }
   *[other] neemt er { $captures } en zet opnieuw, in { $value }
}
page-wins-control = wint de controle
page-best-move = een beste zet
page-advised-move = de keuze van de computer
page-more-reasons = Meer redenen ({ $count })
page-fewer-reasons = Minder redenen
page-key-best = beste
page-key-margin = restsaldo
page-key-chance = geschatte winstkans, gelijkspel telt half
page-key-again = neemt, en zet opnieuw

## The nim-sum

page-nim-sum = Nimsom
page-nim-value = Nimstringwaarde: { $value }
page-show-owners = Toon wie naar verwachting elk kamertje krijgt
page-expected-score = Geschatte eindstand, die van de eerste speler voorop
page-visits = { $count ->
    [one] 1 bezoek
   *[other] { $count } bezoeken
}
page-show-parts = Op het bord
page-part = Deel
page-value = Waarde
page-heap = Nimstapel
page-sum = Som
page-chains = Ketens
page-loops = Lussen
page-within = in { $component }
page-sum-unknown = Een deel is nog te groot om uit te rekenen. Lange ketens gaan het opdelen.
page-sum-loony = Loony: wie aan zet is, kan nemen of afslaan, en heeft dus de controle.
page-sum-zero = De waarde is *0, dus wie aan zet is, kan de controle niet winnen.
page-sum-positive = Wie aan zet is, kan de controle winnen door *0 over te laten.
page-sum-after-capture = Wie aan zet is, kan de controle winnen. Nemen verandert niets, want de beurt gaat niet over: de laatste zet van de beurt moet *0 overlaten.
page-move-wins-control = { $move } wint de controle.
page-move-loses-control = { $captures ->
    [0] { $move } laat de controle aan de tegenstander.
   *[other] Wie met { $move } neemt, moet opnieuw zetten en kan de controle niet winnen.
}

## The moves

page-moves = Zetten
page-no-moves = Trek een lijn, of plak of sleep een stelling of partij hierheen.
page-takes = neemt er { $captures }
page-first = Naar het begin
page-undo = Zet terug
page-redo = Zet vooruit
page-last = Naar het einde
page-to-main = Terug naar de partij
page-only-a-variation = Dit is een variant. De partij blijft zoals ze gespeeld is.
page-promote = Maak dit de partij
page-prune = Variant wissen
page-variation-deleted = De variant is gewist.
page-restore = Terugzetten
page-opponent = Tegenstander
page-nobody = geen
page-another-person = iemand anders, op dit scherm
page-computer = de computer: { $level }
page-level = { $level ->
    [novice] nieuweling
    [casual] recreant
    [club] clubspeler
    [full] volle kracht
   *[other] { $level }
}

## The review

page-review = Nabespreking
page-start-review = Partij nabespreken
page-look-deeper = Dieper kijken
page-stop-looking = Stop met kijken
page-review-graph = Wie er na elke zet voor staat
page-show-move = Toon die zet
page-graph-key = Volle staven zijn bewezen. Gestreepte zijn schattingen.
page-doubts = { $count ->
    [one] 1 twijfelachtige zet, volgens de schatting
   *[other] { $count } twijfelachtige zetten, volgens de schatting
}
page-thrown-away = { $count ->
    [one] 1 zet die kamertjes verspeelde
   *[other] { $count } zetten die kamertjes verspeelden
}
page-refute = Laat zien waarom het misgaat
page-learn = Leer van deze partij
page-no-puzzles = Er is geen moment gevonden waarop weinig zetten een bewezen winst vasthielden.

## What if

page-what-if = Wat als…
page-what-if-move = Wat als { $move }?
page-what-if-help = Kies een vrije lijn om te zien wat ervan komt. Hij wordt niet getrokken.
page-what-if-play = Deze variant spelen
page-show-line = Toon het beste spel
page-outcome = { $outcome ->
    [win] wint
    [tie] gelijkspel
   *[loss] verliest
}

## Puzzles

page-puzzles = Puzzels
page-puzzles-all = Alle thema’s
page-puzzles-own = Uit mijn partijen
page-puzzles-solved = { $done } van { $count } opgelost
page-puzzles-find = Zoek in mijn partijen
page-puzzle-stage = { $stage ->
    [wrong] ✗ Dat geeft de winst weg
    [right] ✓ Dat houdt de winst vast
    [won] ✓ Uitgespeeld en gewonnen
   *[find] Vind een winnende zet
}
page-puzzle-place = Puzzel { $number } van { $count }, niveau { $grade } van 5.
page-puzzle-from = Uit { $names }, zet { $number }.
page-puzzle-missed = In de partij gaf { $move } de winst weg.
page-puzzle-play-out = Speel de winst nu uit, of ga door naar de volgende.
page-puzzle-tie = Na { $move } wordt het maar gelijkspel.
page-puzzle-loss = { $boxes ->
    [0] Na { $move } verlies je.
    [one] Na { $move } verlies je met 1 kamertje verschil.
   *[other] Na { $move } verlies je met { $boxes } kamertjes verschil.
}
page-puzzle-refutation = Je tegenstander antwoordt met { $move }; het bord toont de rest.
page-puzzle-hint = Hint
page-puzzle-answer = { $count ->
    [one] De winnende zet is { $moves }.
   *[other] De winnende zetten zijn { $moves }.
}
page-puzzle-leave = Analyseren
page-puzzle-skip = Overslaan
page-puzzle-next = Volgende puzzel

## Setting up

page-setting-up = Opzetten
page-set-up-help = Klik op een lijn om hem te trekken of weg te halen, en op een vol kamertje om de eigenaar te wisselen.
page-set-up-tool = Wat je verandert
page-tool-lines = Lijnen
page-outline = Vorm
page-outline-help = Sleep over vakjes om ze van het bord te halen of terug te zetten.
page-outline-empty = Een bord heeft minstens één kamertje nodig.
page-cell = Rij { $row }, kolom { $column }
page-draw-rim = Rand trekken
page-remove-rim = Rand weghalen
page-set-up-left = De stelling die je aan het opzetten was, is opzijgelegd.
page-set-up-resume = Ga ermee verder
page-unclaimed = { $boxes ->
    [one] Eén vol kamertje telt voor niemand.
   *[other] { $boxes } volle kamertjes tellen voor niemand.
}
page-score-too-high = { $boxes ->
    [one] De stand telt één kamertje meer dan er vol zijn.
   *[other] De stand telt { $boxes } kamertjes meer dan er vol zijn.
}
page-box-of = Kamertje { $number }: { $name }
page-box-of-nobody = Kamertje { $number }: niemand
page-name-a = Eerste speler
page-name-b = Tweede speler
page-name-own = Je naam, als je wilt
page-boxes-of = { $person ->
    [you] Jouw punten
   *[other] Punten { $name }
}
page-turn = Aan zet
page-clear = Leegmaken
page-done = Klaar

## New game, import and export

page-width = Kamertjes breed
page-height = Kamertjes hoog
page-same-outline = De vorm van het vorige spel
page-rim = Vooraf getrokken rand
page-rim-none = Geen
page-rim-swedish = Rondom (Zweeds)
page-rim-icelandic = Links en onder (IJslands)
page-side = Jij zet als
page-side-a = eerste
page-side-b = tweede
page-start = Beginnen
page-import-help = Een diagram, een lijst zetten, een toernooipartij, een download van Little Golem, een graaf, een reservekopie…
page-choose-file = Kies een bestand…
page-load = Laden
page-no-text = { $file } is geen tekst. Kamertje leest partijen en stellingen als tekst, niet van een afbeelding.
page-format = Formaat
page-pictures = Afbeeldingen
page-other-formats = Andere formaten
page-copy = Kopiëren
page-copied = Gekopieerd.
page-save = Downloaden
page-target = { $target ->
    [moves] De hele partij
    [variation] Deze variant
    [link] Een link, met alle varianten
    [line] Deze stelling, op één regel
    [diagram] Deze stelling, als diagram
    [svg-board] Een afbeelding
    [svg] Een afbeelding met de munten
    [dot] Een graaf voor Graphviz
   *[other] { $target }
}

## My games

page-no-games = Elke partij die je speelt of importeert, wordt hier bewaard, in deze browser.
page-graph = graaf
page-move-count = { $moves ->
    [one] 1 zet
   *[other] { $moves } zetten
}
page-reviewed = nabesproken
page-delete-game = { $title } verwijderen
page-games-deleted = { $count ->
    [0] De puzzels zijn verwijderd.
    [one] De partij is verwijderd.
   *[other] { $count } partijen zijn verwijderd.
}
page-delete-all = Alles wissen
page-too-many-games = Er worden { $most } nieuwe partijen per keer ingelezen. Importeer opnieuw voor de rest ({ $count }).
page-games-unkept = { $count ->
    [one] Deze browser heeft geen plaats voor de laatste partij.
   *[other] Deze browser heeft geen plaats voor de laatste { $count } partijen.
}
page-unread-games = { $count ->
    [one] Eén partij was niet te lezen.
   *[other] { $count } partijen waren niet te lezen. De eerste daarvan:
}
page-review-all = Alles nabespreken
page-review-rest = De rest nabespreken
page-batch-stop = Stop ({ $done } van { $count } klaar)
page-openings = Openingen
page-openings-player = Partijen van
page-openings-everyone = iedereen
page-openings-side = Aan zet als
page-openings-either = eerste of tweede
page-openings-results = { $games ->
    [one] 1 partij
   *[other] { $games } partijen
}: { $won } gewonnen, { $tied } gelijk, { $lost } verloren
page-openings-games = De partijen
page-openings-result = { $result ->
    [win] gewonnen door wie aan zet is
    [tie] gelijk
   *[loss] verloren door wie aan zet is
}
page-openings-wrong = Waar ze voor het eerst misgaan
page-openings-usual = { $games ->
    [0] Vanaf hier is geen fout bekend. “Alles nabespreken” in Mijn partijen zoekt ernaar.
    [one] Vanaf hier, in de nabesproken partijen:
   *[other] Het vaakst bij zet { $number }, in { $games } nabesproken partijen.
}
page-openings-mistake = Zet { $number }: { $name }{ $proven ->
    [false] , naar schatting
   *[true] , bewezen
}
page-summary = Overzicht
page-summary-for = Voor
page-summary-empty = Er is nog geen partij nabesproken.
page-against = Tegen { $opponent }
page-backup = Reservekopie
page-backup-offer = Alleen deze browser heeft je partijen, en hij kan ze wissen.
page-backup-why = Je partijen staan alleen in deze browser, en die kan ze wissen: Safari doet dat na een week zonder bezoek. Een reservekopie bewaart ze in een bestand.
page-backup-read = { $result ->
    [kept] De reservekopie is ingelezen: de partijen, puzzels en voortgang zijn bij de jouwe gevoegd.
    [newer] Deze reservekopie is van een nieuwere versie van Kamertje.
    [full] Deze browser heeft geen plaats voor de hele reservekopie.
   *[damaged] Deze reservekopie is beschadigd; er is niets veranderd.
}

## De cursus. De lessen staan in course.ftl.

page-course-title = Van Nim naar kamertje verhuren
page-course-contents = Stappen
page-course-step = Stap { $step } van { $steps }
page-course-question = Vraag { $question } van { $questions }
page-course-done = gehaald
page-course-right = Goed.
page-course-wrong = Nog niet.
page-course-passed = Gehaald!
page-course-finished = Je hebt de hele cursus gehaald!
page-course-play-on = Speel verder op het analysebord
page-course-next-question = Volgende vraag
page-course-next = Volgende stap
page-course-take-back = Neem de zet terug
page-course-show = Laat het zien
page-course-shown = Wat groen is, is goed.
page-course-again = Opnieuw
page-course-computer = Computer
page-course-computer-short = C
page-course-heap = Stapel { $heap }
page-course-take = Pak er { $count } van stapel { $heap }
page-course-table = De stapels, binair
page-course-tree = Spelboom
page-course-marked = gemarkeerd
page-course-progress = Je voortgang staat alleen in deze browser.
page-course-export = Voortgang downloaden
page-course-import = Voortgang inlezen
page-course-progress-kept = { $result ->
    [imported] Ingelezen. Gehaalde stappen: { $steps }.
    [absent] Dit bestand bevat geen voortgang van deze cursus.
    [newer] Deze voortgang komt van een nieuwere versie van de cursus, en blijft zoals ze is.
   *[full] Deze browser bewaart je voortgang niet. Download haar voordat je de pagina sluit.
}
page-course-loading = De cursus wordt geladen…
page-course-no-answer = De computer antwoordt niet.

## De statische site

page-site-ready = Kamertje werkt nu ook offline.
page-site-broken = Een deel van de pagina is niet aangekomen.

## The keyboard

page-key-step = Door de partij stappen
page-key-ends = Naar het begin of het einde
page-key-board = Naar het bord, waar de pijltjes een lijn kiezen
page-key-draw = Die lijn trekken
page-key-paint = Bij Opzetten de vorm tekenen
page-key-leave = Het bord verlaten
page-key-analysis = Analyse aan of uit
page-key-play-best = De aangeraden zet spelen
page-key-what-if = Wat als. Rechts klikken op een lijn kan ook.
page-key-look = Kamertjes of munten
page-key-values = Marges of Nimstringwaarden
page-key-paste = Een stelling of partij plakken
