a-technique =
    { $technique ->
        [full_house] ein Full House
        [hidden_single] ein Versteckter Einer
        [naked_single] ein Nackter Einer
        [direct_pointing] ein durch Pointing aufgedeckter Einer
        [direct_claiming] ein durch Claiming aufgedeckter Einer
        [direct_hidden_pair] ein durch ein Verstecktes Paar aufgedeckter Einer
        [direct_hidden_triple] ein durch einen Versteckten Dreier aufgedeckter Einer
        [pointing] ein Pointing mit zwei oder drei Feldern
        [claiming] ein Claiming mit zwei oder drei Feldern
        [naked_pair] ein Nacktes Paar
        [hidden_pair] ein Verstecktes Paar
        [naked_triple] ein Nackter Dreier
        [hidden_triple] ein Versteckter Dreier
        [naked_quad] ein Nackter Vierer
        [hidden_quad] ein Versteckter Vierer
        [x_wing] ein X-Wing
        [swordfish] ein Swordfish
        [jellyfish] ein Jellyfish
        [finned_x_wing] ein Finned X-Wing
        [finned_swordfish] ein Finned Swordfish
        [finned_jellyfish] ein Finned Jellyfish
        [skyscraper] ein Skyscraper
        [two_string_kite] ein 2-String Kite
        [turbot_fish] ein Turbot Fish
        [empty_rectangle] ein Empty Rectangle
        [simple_colouring] ein Fall von Simple Coloring
        [xy_wing] ein XY-Wing
        [xyz_wing] ein XYZ-Wing
        [w_wing] ein W-Wing
        [wxyz_wing] ein WXYZ-Wing
        [vwxyz_wing] ein VWXYZ-Wing
        [uvwxyz_wing] ein UVWXYZ-Wing
        [unique_rectangle] ein Unique Rectangle
        [unique_loop] ein Unique Loop
        [hidden_rectangle] ein Hidden Rectangle
        [avoidable_rectangle] ein Avoidable Rectangle
        [bivalue_universal_grave] ein Bivalue Universal Grave
        [remote_pair] ein Remote Pair
        [x_chain] eine X-Chain
        [x_cycle] ein X-Cycle
        [xy_chain] eine XY-Chain
        [xy_cycle] ein XY-Cycle
        [sue_de_coq] ein Sue de Coq
        [als_xz] ein ALS-XZ
        [als_xy_wing] ein ALS-XY-Wing
        [aligned_pair_exclusion] eine Aligned Pair Exclusion
        [aligned_triple_exclusion] eine Aligned Triple Exclusion
        [continuous_loop] ein Continuous Loop
       *[alternating_chain] eine Alternating Inference Chain
    }

its-cells =
    { $technique ->
        [x_wing] die Ecken
        [unique_rectangle] die Ecken
        [hidden_rectangle] die Ecken
        [avoidable_rectangle] die Ecken
        [skyscraper] die Spitzen und Füße
        [two_string_kite] beide starken Verbindungen
        [turbot_fish] beide starken Verbindungen
        [empty_rectangle] die Verbindung samt Block
        [xy_wing] den Angelpunkt samt Zangen
        [xyz_wing] den Angelpunkt samt Zangen
        [w_wing] die Zwillingsfelder
       *[other] die Felder
    }

task-place = Gesucht ist { a-technique }. Trage die Ziffer ein.
task-pattern = Gesucht ist { a-technique }. Markiere { its-cells } oder einen Kandidaten, der dadurch wegfällt.
task-eliminate = Gesucht ist { a-technique }. Markiere einen Kandidaten, der dadurch wegfällt.

right-pattern = Das ist { a-technique }.
right-digit = Das ist { a-technique }.
uncovered-digit = Damit bleibt in { $cell } nur ein Kandidat: die { $digit }.
right-removal =
    { $count ->
        [0] Mehr fällt dadurch nicht weg.
        [one] Das fällt weg, und dazu noch ein weiterer Kandidat.
       *[other] Das fällt weg, und dazu noch { $count } weitere Kandidaten.
    }

miss-other-pattern = Gut gesehen, aber das ist { a-technique }.
miss-other-way =
    { $places ->
        [yes] Die Ziffer stimmt, aber das ist { a-technique }.
       *[no] Das fällt zwar weg, aber dahinter steckt { a-technique }.
    }
miss-too-few =
    { $count ->
        [one] Das gehört alles zum Muster. Es hat aber noch ein Feld mehr.
       *[other] Das gehört alles zum Muster. Es hat aber noch { $count } Felder mehr.
    }
miss-too-many = Du hast das ganze Muster, aber lass { $cells } weg.
miss-some-cells = Einige dieser Felder gehören zum Muster, { $cells } aber nicht.
miss-no-pattern = Das passt nicht: Gesucht ist { a-technique }.
miss-no-useful-pattern = Das passt nicht: Gesucht ist { a-technique }, und es muss dadurch etwas wegfallen.
miss-only-victims = Dort fällt tatsächlich etwas weg. Markiere diesen Kandidaten oder wähle die Felder des Musters selbst aus.
miss-kept = In { $cell } muss eine { $digit } stehen, dieser Kandidat bleibt also. Markiere einen, der wegfällt.
miss-some-candidates = Einiges davon stimmt, aber nicht { $wrong }.
miss-in-pattern =
    { $wrong-count ->
        [one] Zum Muster gehört { $wrong }; dieser Kandidat bleibt.
       *[other] Zum Muster gehören { $wrong }; diese Kandidaten bleiben.
    } Markiere, was das Muster ausschließt.
miss-digit = In { $cells } fällt tatsächlich etwas weg, aber eine andere Ziffer.
miss-cell = Die Ziffer stimmt, aber das Muster erreicht { $wrong } nicht.
miss-no-removal = Kein solches Muster streicht { $wrong }.

flaw-size = Dieses Muster hat { $size } Felder.
flaw-filled =
    { $cells-count ->
        [one] { $cells } ist schon ausgefüllt.
       *[other] { $cells } sind schon ausgefüllt.
    }
flaw-no-digit = Dieses Muster braucht einen Kandidaten, den alle seine Felder haben, und diese hier haben keinen gemeinsam.
flaw-no-house = Dieses Muster liegt in einer Zeile, einer Spalte oder einem Block, diese Felder aber nicht.
flaw-no-crossing = Dieses Muster hat zwei oder drei Felder, die im selben Block und zugleich in derselben Zeile oder Spalte liegen.
flaw-naked = Diese Felder haben zusammen die Kandidaten { $digits }, das Muster braucht aber genau { $size } Ziffern.
flaw-hidden =
    Das Muster braucht { $size } Ziffern, die in ihrem Haus keinen anderen Platz haben. { CAPITAL($house-as-loc) } ist
    aber für die { $digits } auch anderswo Platz.
flaw-fish = Dieses Muster liegt dort, wo sich { $size } Zeilen und { $size } Spalten kreuzen, diese Felder aber nicht.
flaw-rectangle = Dieses Muster hat vier Ecken in zwei Zeilen, zwei Spalten und nur zwei Blöcken.
flaw-links = Dieses Muster braucht zwei starke Verbindungen einer Ziffer: jeweils ihre einzigen zwei Plätze in einem Haus.
flaw-twins = Dieses Muster braucht zwei Felder mit denselben zwei Kandidaten und keinen weiteren.
flaw-wing =
    Dieses Muster braucht ein Feld mit { $width } Kandidaten, das die beiden anderen sieht. Diese haben je zwei Kandidaten,
    und keine zwei Felder haben dieselben.
flaw-other-places = { CAPITAL($house-as-loc) } könnte { a-digit } auch in { $cells } stehen.
flaw-other-digits = In { $cell } könnte auch eine { $digits } stehen.
flaw-not-last = { $cell } ist weder in seiner Zeile noch in seiner Spalte oder seinem Block das letzte leere Feld.
flaw-seen = In { $cell } kann keine { $digit } stehen: Das Feld teilt Zeile, Spalte oder Block mit der { $digit } in { $holder }.
flaw-idle = Das ist zwar { a-technique }, aber hier fällt dadurch nichts weg. Suche eine Stelle, an der sich etwas streichen lässt.
