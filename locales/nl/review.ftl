# Nabesprekingen, overzichten en puzzels.

review-turned = De uitslag veranderde voor het laatst bij zet { $number }: met { $cut } gaf { $player } { $outcome ->
    [tie] het gelijkspel
   *[win] de winst
} weg.
review-never-turned = { $number ->
    [1] Geen zet veranderde de uitslag.
   *[other] Vanaf zet { $number } veranderde geen zet de uitslag.
}
review-lost-by = { $player } stond uiterlijk na zet { $number } verloren.
review-nothing-proven = Het zoeken stopte voordat bewezen was of de laatste zet de uitslag veranderde.
review-no-moves = Er is geen zet gedaan.
review-no-score = Sommige volle kamertjes hebben geen eigenaar, dus er is geen uitslag bewezen.
review-seems-lost = Naar schatting verloor { $player } de partij bij zet { $number }, met { $cut }.
review-thrown-away = { $player } verspeelde { $boxes } { $moves ->
    [one] bij zet { $number }, met { $cut }
   *[other] in { $moves } zetten, de meeste bij zet { $number }, met { $cut }
} in plaats van { $better }.
review-reach = Het bewijs reikt terug tot zet { $number }.
boxes-lost = { $exact ->
    [true] {""}
   *[false] {"minstens "}
}{ $boxes ->
    [one] 1 kamertje
   *[other] { $boxes } kamertjes
}

mistake-name = { $kind ->
    [missed_box] kamertjes laten liggen
    [missed_double_deal] dubbele weggever gemist
    [needless_double_deal] onnodige dubbele weggever
    [half_hearted_handout] keten van 2 aan het eind geopend
    [missed_sacrifice] offer gemist
    [bad_sacrifice] verkeerd offer
    [wrong_opening] verkeerde keten geopend
    [lost_control] controle verloren
    [too_few_boxes] controle zonder de kamertjes
   *[other] verkeerde veilige lijn
}
mistake-text = { $kind ->
    [missed_box] Die zet laat kamertjes liggen; { $better } was juist.
    [missed_double_deal] Die zet pakt een kamertje te veel; de dubbele weggever met { $better } was juist.
    [needless_double_deal] Die dubbele weggever kost meer dan hij oplevert; pakken met { $better } was juist.
    [half_hearted_handout] Die zet opent een keten van 2 aan het eind, zodat afslaan kan; de middelste lijn, { $better }, was juist.
    [missed_sacrifice] Die zet speelt op veilig; het offer { $better } was juist.
    [bad_sacrifice] Dat offer loont niet; { $better } was juist.
    [wrong_opening] Die zet geeft de verkeerde kamertjes weg; { $better } was juist.
    [lost_control] Die zet verliest de strijd om de controle, die { $better } wint.
    [too_few_boxes] Die zet houdt de controle, maar levert te weinig kamertjes op; { $better } was juist.
   *[other] Het is de verkeerde veilige lijn; { $better } was juist.
}
mistake-wrong-capture = Zo pakken bederft een dubbele weggever; eerst pakken met { $better } en daarna afslaan was juist.
thrown-away-name = { $name }, kost { $boxes }
thrown-away-text = { $text } De zet kost { $boxes }.
mistake-estimated = { $text } (Een schatting, niet bewezen.)
mistake-lesson = { $kind ->
    [missed_box] Pak elk aangeboden kamertje, behalve als je de laatste twee van een keten of de laatste vier van een lus afslaat.
    [missed_double_deal] Stop voor de laatste twee kamertjes van een keten, en tel wat de controle over de rest waard is.
    [needless_double_deal] De controle kost twee kamertjes per keten en vier per lus. Tel de rest voor je betaalt.
    [half_hearted_handout] Geef een keten van twee weg met de middelste lijn.
    [missed_sacrifice] Vallen de lange ketens verkeerd uit, zoek dan een offer dat er een breekt of maakt.
    [bad_sacrifice] Geef alleen vroeg kamertjes weg als daardoor de ander moet openen, en dat de prijs waard is.
    [wrong_opening] Tel de korte ketens, en kijk welke weggever twee ketens verbindt. Zonder controle gaan lussen vaak voor.
    [lost_control] Weet of je een even of een oneven aantal lange ketens wilt, en tel ze voor elke veilige lijn.
    [too_few_boxes] Tel naast de ketens ook de kamertjes: door lussen en ketens van drie is de controle weinig waard.
   *[other] Reken elke veilige lijn tot het eind door voordat ze op zijn.
}

summary-results = { $player } speelde { $games ->
    [one] 1 partij
   *[other] { $games } partijen
}: { $won } gewonnen, { $tied } gelijk en { $lost } verloren.
summary-no-mistakes = Er is geen fout gevonden.
summary-left-out = { $games ->
    [one] 1 partij tussen andere spelers telt
   *[other] { $games } partijen tussen andere spelers tellen
} niet mee.
summary-other-game = telt niet mee: { $a } tegen { $b }
summary-thrown-away = { $player } verspeelde minstens { $boxes ->
    [one] 1 kamertje
   *[other] { $boxes } kamertjes
}.
summary-worst = Om eerst aan te werken: { $name } ({ $text }). { $lesson }
habit-proven = veranderde { $count } keer de uitslag
habit-estimated = { $count ->
    [one] 1 geschatte fout
   *[other] { $count } geschatte fouten
}
habit-decisive = kostte { $proven ->
    [true] {""}
   *[false] {"naar schatting "}
}{ $decisive ->
    [one] een partij
   *[other] { $decisive } partijen
}
habit-thrown-away = { $boxes ->
    [one] 1 kamertje
   *[other] { $boxes } kamertjes
} verspeeld
summary-lost-by = { $number ->
    [0] vanaf het begin verloren, tegen het beste spel
   *[other] uiterlijk bij zet { $number } verloren
}
summary-lost-at = { $proven ->
    [true] verloren
   *[false] naar schatting verloren
} bij zet { $number }: { $name }
summary-unfinished = niet uitgespeeld
summary-lost-slowly = verloren, zonder dat er één zet als oorzaak is gevonden
summary-result = { $outcome ->
    [win] gewonnen
    [tie] gelijk
   *[open] geen uitslag
}
summary-no-games = er is geen partij om samen te vatten
summary-no-such-player = die speler komt in geen van de partijen voor; wel { $players }

puzzle-task = { $turn } is aan zet en wint, bij { $a } { $a_boxes }, { $b } { $b_boxes }.
theme-name = { $theme ->
    [double_deal] Dubbele weggever
    [take_all] Alles pakken
    [handout] De middelste lijn
    [opening_order] Welke keten eerst
    [sacrifice] Offer
    [chain_count] Tel de ketens
   *[counting] Tel de kamertjes
}
theme-hint = { $theme ->
    [double_deal] Wie moet de volgende keten openen als je deze kamertjes pakt?
    [take_all] Tel de rest: is de controle waard wat ze kost?
    [handout] Geef kamertjes zo weg dat je tegenstander geen keus heeft.
    [opening_order] De volgorde telt: kijk wat elke weggever verbindt, en wat afslaan zou kosten.
    [sacrifice] Geen veilige lijn wint. Geef iets weg.
    [chain_count] Een veilige lijn wint de controle. Wil je een even of een oneven aantal lange ketens?
   *[counting] Een veilige lijn wint, maar niet door de controle. Tel de kamertjes.
}
