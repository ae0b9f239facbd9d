als-doubly-linked-name = ALS-XZ, doppelt verbunden
als-look = Suche { $count } Gruppen von Feldern, die je einen Kandidaten mehr haben als Felder. Beginne mit { $cells }.
als-name =
    { $number ->
        [1] erste Gruppe
        [2] zweite Gruppe
       *[3] dritte Gruppe
    }
# `als-name` after "der".
als-name-oblique =
    { $number ->
        [1] ersten Gruppe
        [2] zweiten Gruppe
       *[3] dritten Gruppe
    }
als-cell = Die { als-name } ist das einzelne Feld { $cell }, in dem eine { $digits } steht.
als-set =
    Die { als-name } besteht aus { $cells } { $house-as-loc }. Zusammen haben diese Felder { $width } Kandidaten: { $digits }.
als-almost =
    Jede Gruppe ist ein Almost Locked Set: Sie hat einen Kandidaten mehr als Felder. Verliert sie eine Ziffer, braucht
    sie alle übrigen.

als-suppose = Angenommen, die erste Gruppe enthält keine { $digit }: In { $cells } steht keine { $digit }.
als-loses =
    Da jede { $digit } der { als-name-oblique } { $board ->
        [plain] mit dieser
       *[other] diese
    } { $digit } { sees }, verliert die Gruppe die Ziffer: In { $cells } steht keine { $digit }.
als-needs =
    { $size ->
        [1] Dann steht in { $holders } eine { $digit }.
       *[other] Dann braucht diese Gruppe alle ihre übrigen Ziffern, und ihre { $digit } muss in { $holders } stehen.
    }
als-ends = Also enthält die erste oder die { als-name } { a-digit }, und zwar in { $places }.

als-link =
    Da jede { $digit } der ersten Gruppe { $board ->
        [plain] mit jeder
       *[other] jede
    } { $digit } der zweiten { sees }, kann nur eine Gruppe sie enthalten.
als-two-links =
    Keine Gruppe kann { $links } zugleich verlieren, also enthält jede eine der beiden Ziffern und verliert die andere.
    Jede braucht dann alle ihre übrigen Ziffern.
als-two-links-shared = Ein Feld kann keine { $links } enthalten, wenn es { seen-places } dieser Ziffer in beiden Gruppen { sees }.
als-two-links-others =
    Ein Feld kann keine andere Ziffer einer Gruppe enthalten, wenn es { seen-places } dieser Ziffer in der Gruppe { sees }.
# An object of `sees`.
seen-places =
    { $board ->
        [plain] mit allen Plätzen
       *[other] alle Plätze
    }

sue-de-coq-look =
    Suche dort, wo sich { $line } und { $region } kreuzen, zwei Felder mit zusammen mindestens vier Kandidaten oder drei
    mit mindestens fünf.
sue-de-coq = Wo sich { $line } und { $region } kreuzen, haben { $cells } zusammen nur die Kandidaten { $digits }.
sue-de-coq-side =
    { $cells-count ->
        [one] An anderer Stelle { $house-as-loc } hat { $cells } nur { $digits }.
       *[other] An anderer Stelle { $house-as-loc } haben { $cells } zusammen nur { $digits }.
    }
sue-de-coq-count =
    Das sind { $size } Felder und { $size } Ziffern. Keine Ziffer kann sich darin wiederholen, denn ihre Plätze liegen
    jeweils alle { $line-as-loc } oder alle { $region-as-loc }. Also kommt jede genau einmal vor.
sue-de-coq-count-twice =
    Das sind { $size } Felder. Doppelt vorkommen kann darin nur die { $twice }, einmal pro Haus. Die Ziffern reichen gerade,
    um die Felder zu füllen, also kommt jede so oft vor wie möglich.
sue-de-coq-supply = { CAPITAL($house) } bekommt die { $digits } aus diesen Feldern; die übrigen Felder dort gehen leer aus.
