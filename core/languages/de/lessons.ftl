chapter-basics = Erste Schritte
chapter-intersections = Wo Blöcke auf Linien treffen
chapter-sets = Paare und Dreier
chapter-patterns = Klassische Muster
chapter-advanced = Größere Muster
chapter-chains = Ketten und mehr
chapter-variants = Andere Sudoku-Arten

lesson-how-to-play-title = So wird gespielt
lesson-how-to-play-summary = Eine Regel und deine erste Ziffer.
lesson-how-to-play-idea =
    Fülle jedes leere Feld mit einer Ziffer von 1 bis 9, sodass jede Zeile, jede Spalte und jeder 3×3-Block jede Ziffer
    genau einmal enthält. Zeilen, Spalten und Blöcke heißen auch Häuser. Gerechnet wird nicht, und ein Rätsel hat nur
    eine Lösung, du musst also nie raten.

    Die fetten Ziffern sind vorgegeben. Um selbst eine einzutragen, wählst du ein leeres Feld und drückst eine Ziffer auf
    dem Tastenfeld oder der Tastatur. Drückst du dieselbe Ziffer noch einmal, verschwindet sie, und „Zurück“ macht jeden
    Zug rückgängig.

    Kommst du nicht weiter, sagt dir „Tipp“, wo du suchen sollst, und erklärt auf Wunsch den Schritt. Zeilen (r wie
    englisch „row“) zählen von oben, Spalten (c wie „column“) von links: r4c2 ist das Feld in Zeile 4 und Spalte 2. Die
    Blöcke sind in Leserichtung nummeriert.
lesson-how-to-play-tip =
    Beginne dort, wo das Gitter am vollsten ist. Trage eine Ziffer nur ein, wenn du sagen kannst, warum sie dorthin muss.

lesson-full-house-title = Full House
lesson-full-house-summary = In einer Zeile, einer Spalte oder einem Block ist nur ein Feld leer.
lesson-full-house-idea =
    Jedes Haus braucht jede Ziffer von 1 bis 9. Sind acht seiner Felder gefüllt, fehlt eine Ziffer, und ein Feld ist
    leer. Also gehört diese Ziffer dorthin.
lesson-full-house-tip =
    Zähle von 1 bis 9, bis du zu der Ziffer kommst, die fehlt. Schau nach jeder eingetragenen Ziffer in ihre Zeile, ihre
    Spalte und ihren Block: Vielleicht ist dort jetzt nur noch eine Lücke.

lesson-hidden-single-title = Versteckter Einer
lesson-hidden-single-summary = Eine Ziffer hat in einem Haus nur noch einen Platz.
lesson-hidden-single-idea =
    Zwei Felder sehen einander, wenn sie in derselben Zeile, derselben Spalte oder demselben Block liegen. Eine Ziffer
    kann nie in einem Feld stehen, das dieselbe Ziffer sieht.

    Wähle ein Haus und eine Ziffer, die ihm fehlt. Schließe jedes seiner leeren Felder aus, das diese Ziffer sieht. Bleibt
    nur ein Feld übrig, gehört die Ziffer dorthin, auch wenn dort scheinbar noch andere Ziffern passen.
lesson-hidden-single-tip =
    Nimm eine Ziffer, die schon oft im Gitter steht. Folge von jeder aus der Zeile und der Spalte bis in die Blöcke, in
    denen sie fehlt. Geben die Blöcke nichts mehr her, probiere die vollsten Zeilen und Spalten.

lesson-naked-single-title = Nackter Einer
lesson-naked-single-summary = Für ein Feld bleibt nur noch eine Ziffer.
lesson-naked-single-idea =
    Beim Versteckten Einer fragst du, wo eine Ziffer stehen kann. Beim Nackten Einer fragst du, was in einem Feld stehen
    kann.

    Geh die Zeile, die Spalte und den Block eines leeren Felds durch. Sieht es acht verschiedene Ziffern, bleibt ihm nur
    die neunte.
lesson-naked-single-tip =
    Probiere die Felder, in denen sich eine gut gefüllte Zeile und eine gut gefüllte Spalte kreuzen. Zähle auf, was dem
    volleren Haus fehlt, und prüfe nur diese Ziffern in den beiden anderen Häusern des Felds.

lesson-notes-title = Notizen und Kandidaten
lesson-notes-summary = Schreib auf, was in jedem Feld noch möglich ist.
lesson-notes-idea =
    Die Kandidaten eines Felds sind die Ziffern, die dort noch stehen könnten. Anfangs sind das alle Ziffern, die es nicht
    sieht. Notizen sind die kleinen Ziffern, mit denen du sie festhältst.

    Schalte „Notizen“ ein, dann schreibt das Tastenfeld Notizen. Unter „Extras“ trägt „Notizen füllen“ alle Kandidaten
    für dich ein, und „Kandidaten“ zeigt sie an und hält sie aktuell.

    Sind alle Kandidaten zu sehen, ist ein Nackter Einer ein Feld mit nur einem Kandidaten und ein Versteckter Einer ein
    Kandidat, der in einem Haus nur einmal vorkommt. Die meisten weiteren Techniken streichen nur Kandidaten, bis ein Einer
    auftaucht.
lesson-notes-tip =
    Suche zuerst die Einer, dann hast du weniger zu schreiben. Notiere danach die Ziffern, die in einem Block nur zwei
    Plätze haben, und ergänze den Rest, wenn das nicht mehr reicht.

lesson-pointing-title = Pointing
lesson-pointing-summary = Ein Block legt eine Ziffer auf eine Zeile oder Spalte fest.
lesson-pointing-idea =
    Eine Linie ist eine Zeile oder eine Spalte. Manchmal liegen alle Plätze, die ein Block für eine Ziffer hat, auf einer
    Linie. Welcher es auch wird: Die Linie bekommt die Ziffer innerhalb des Blocks, also kannst du sie aus dem Rest der
    Linie streichen.

    Entsteht dadurch sofort ein Versteckter Einer, heißt das im Tipp Direktes Pointing, und du brauchst keine Notizen. In
    anderen Sudoku-Arten heißt dieselbe Idee Gemeinsame Sicht: Ein Feld, das alle Plätze einer Ziffer in einem Haus sieht,
    kann sie nicht enthalten.
lesson-pointing-tip =
    Achte bei der Suche nach Versteckten Einern in einem Block darauf, ob einer Ziffer zwei oder drei Plätze auf einer Linie
    bleiben. Sie schließen den Rest dieser Linie genauso aus wie eine eingetragene Ziffer.

lesson-claiming-title = Claiming
lesson-claiming-summary = Eine Zeile oder Spalte legt eine Ziffer auf einen Block fest.
lesson-claiming-idea =
    Das ist Pointing andersherum. Manchmal liegen alle Plätze, die eine Linie für eine Ziffer hat, in einem Block. Die
    Linie braucht diese Ziffer, also bekommt der Block sie auf dieser Linie, und du kannst sie aus seinen anderen Feldern
    streichen.

    Entsteht dadurch sofort ein Versteckter Einer, heißt das im Tipp Direktes Claiming.
lesson-claiming-tip =
    Verfolge eine Ziffer durch jede Zeile, dann durch jede Spalte. Halte an, wo alle ihre Kandidaten in einen Block fallen,
    und schau, ob dieser Block noch weitere hat.

lesson-naked-pair-title = Nacktes Paar
lesson-naked-pair-summary = Zwei Felder eines Hauses haben dieselben zwei Kandidaten.
lesson-naked-pair-idea =
    Zwei Felder eines Hauses haben dieselben zwei Kandidaten und keine weiteren. Das eine Feld bekommt die eine Ziffer, das
    andere die andere, auch wenn du noch nicht weißt, wie herum.

    Damit sind beide Ziffern verbraucht, und du kannst sie aus allen anderen Feldern dieses Hauses streichen. Liegen die
    beiden Felder auf einer Linie und zugleich im selben Block, gilt das für beide Häuser.
lesson-naked-pair-tip = Hat ein Feld nur zwei Kandidaten, suche in seiner Zeile, seiner Spalte und seinem Block nach seinem Zwilling.

lesson-hidden-pair-title = Verstecktes Paar
lesson-hidden-pair-summary = Zwei Ziffern haben in einem Haus dieselben zwei Plätze.
lesson-hidden-pair-idea =
    Zwei Ziffern können in einem Haus nur in denselben zwei Feldern stehen. Das Haus braucht beide, also füllen sie
    zusammen diese Felder. Für anderes bleibt kein Platz: Streiche alle übrigen Kandidaten aus den beiden Feldern.

    Bleibt dadurch einer anderen Ziffer nur ein Platz im Haus, heißt das im Tipp Direktes Verstecktes Paar.
lesson-hidden-pair-tip =
    Suche in einem Haus die Ziffern mit genau zwei Plätzen und vergleiche diese Plätze. Zwei Ziffern, die außerhalb eines
    Blocks beide in derselben Zeile und derselben Spalte stehen, hinterlassen darin oft ein Verstecktes Paar.

lesson-naked-triple-title = Nackter Dreier
lesson-naked-triple-summary = Drei Felder eines Hauses haben zusammen nur drei Kandidaten.
lesson-naked-triple-idea =
    Drei Felder eines Hauses haben zusammen nur drei verschiedene Kandidaten. Sie brauchen drei verschiedene Ziffern,
    verbrauchen also alle drei, und du kannst diese aus dem Rest des Hauses streichen.

    Kein Feld muss alle drei haben. Auch Felder mit 1 und 2, mit 2 und 3 sowie mit 1 und 3 bilden einen Dreier.
lesson-naked-triple-tip =
    Achte nur auf Felder mit zwei oder drei Kandidaten. Nimm zwei, die zusammen drei Ziffern haben, und suche in ihrem Haus
    ein drittes Feld, das keine neue Ziffer mitbringt.

lesson-hidden-triple-title = Versteckter Dreier
lesson-hidden-triple-summary = Drei Ziffern haben in einem Haus zusammen nur drei Plätze.
lesson-hidden-triple-idea =
    Drei Ziffern können in einem Haus nur in denselben drei Feldern stehen. Zusammen füllen sie diese Felder, also kannst
    du dort alle übrigen Kandidaten streichen. Nicht jede Ziffer muss in allen drei Feldern Kandidat sein.

    Bleibt dadurch einer anderen Ziffer nur ein Platz im Haus, heißt das im Tipp Direkter Versteckter Dreier.
lesson-hidden-triple-tip =
    Wähle ein Haus mit vielen leeren Feldern und zähle die Ziffern auf, die dort zwei oder drei Plätze haben. Suche drei,
    deren Plätze sich auf nur drei Felder verteilen.

lesson-x-wing-title = X-Wing
lesson-x-wing-summary = Zwei Zeilen legen eine Ziffer auf dieselben zwei Spalten fest.
lesson-x-wing-idea =
    Eine Ziffer hat in zwei Zeilen nur je zwei Plätze, und diese liegen in denselben zwei Spalten. Die vier Felder sind
    die Ecken eines Rechtecks.

    Jede der Zeilen braucht die Ziffer, und beide können sie nicht in derselben Spalte haben. Also besetzt sie zwei
    gegenüberliegende Ecken, eine pro Spalte, und du kannst sie aus allen anderen Feldern dieser Spalten streichen. Das
    funktioniert auch mit vertauschten Zeilen und Spalten.
lesson-x-wing-tip =
    Hebe die Kandidaten einer Ziffer hervor. Suche die Zeilen, in denen sie genau zwei Plätze hat, und schau, ob sich zwei
    davon decken. Probiere dann die Spalten.

lesson-skyscraper-title = Skyscraper
lesson-skyscraper-summary = Wie ein X-Wing, aber eine Ecke tanzt aus der Reihe.
lesson-skyscraper-idea =
    Hat eine Ziffer in einem Haus nur zwei Plätze, bilden diese eine starke Verbindung: Steht sie nicht im einen, muss sie
    im anderen stehen.

    Ein Skyscraper besteht aus zwei starken Verbindungen einer Ziffer, in zwei Spalten oder zwei Zeilen. Je ein Ende, der
    Fuß, liegt auf derselben Querlinie. Die beiden anderen Enden sind die Spitzen.

    Steht die Ziffer nicht in der einen Spitze, steht sie in deren Fuß. Dann steht sie nicht im anderen Fuß, also in der
    anderen Spitze. Mindestens eine Spitze enthält die Ziffer: Streiche sie aus jedem Feld, das beide Spitzen sieht.
lesson-skyscraper-tip =
    Suche wie nach einem X-Wing und merk dir die Beinahe-Treffer: zwei Linien, deren Plätze sich nur an einem Ende decken.
    Die Kandidaten zum Streichen liegen in den Blöcken der beiden Spitzen.

lesson-two-string-kite-title = 2-String Kite
lesson-two-string-kite-summary = Starke Verbindungen in einer Zeile und einer Spalte treffen sich in einem Block.
lesson-two-string-kite-idea =
    Eine Ziffer hat eine starke Verbindung in einer Zeile und eine in einer Spalte: die beiden Schnüre des Drachens. Je ein
    Ende liegt im selben Block, in zwei verschiedenen Feldern. Der Block kann die Ziffer nur einmal enthalten, also steht
    sie in mindestens einem der fernen Enden. Streiche sie aus dem Feld, das beide fernen Enden sieht.

    So funktionieren zwei starke Verbindungen einer Ziffer immer, wenn ein Ende der einen ein Ende der anderen sieht. Bilden
    sie weder einen Skyscraper noch einen Kite, heißen sie Turbot Fish. Beim Grouped Turbot Fish besteht ein Ende aus zwei
    oder drei Feldern im selben Block und auf derselben Linie.
lesson-two-string-kite-tip =
    Hebe eine Ziffer hervor und suche eine Zeile und eine Spalte mit je zwei Plätzen dafür. Haben beide ein Ende im selben
    Block, schau dorthin, wo die Zeile des einen fernen Endes die Spalte des anderen kreuzt.

lesson-xy-wing-title = XY-Wing
lesson-xy-wing-summary = Wie ein Feld auch ausgeht: Es erzwingt in der Nähe dieselbe Ziffer.
lesson-xy-wing-idea =
    Drei Felder haben je zwei Kandidaten. Das mittlere, der Angelpunkt, ist X oder Y, wobei die Buchstaben für beliebige
    Ziffern stehen. Es sieht die beiden anderen, die Zangen: Die eine ist X oder Z, die andere Y oder Z.

    Ist der Angelpunkt X, ist die erste Zange Z. Ist er Y, ist die zweite Z. So oder so ist mindestens eine Zange Z:
    Streiche Z aus jedem Feld, das beide Zangen sieht.
lesson-xy-wing-tip =
    Hebe die Felder mit zwei Kandidaten hervor. Probiere jedes als Angelpunkt: Unter den Feldern, die es sieht, brauchst du
    zwei, die je eine andere Ziffer mit ihm teilen und dieselbe dritte Ziffer haben.

lesson-unique-rectangle-title = Unique Rectangle
lesson-unique-rectangle-summary = Vermeide vier Felder, in denen sich zwei Ziffern vertauschen ließen.
lesson-unique-rectangle-idea =
    Nimm vier leere Felder in zwei Zeilen, zwei Spalten und nur zwei Blöcken. Stünden dort am Ende nur zwei Ziffern,
    könntest du sie vertauschen und hättest eine zweite Lösung. Ein Rätsel hat aber nur eine, also muss in einer Ecke eine
    andere Ziffer stehen.

    Bei Typ 1 haben drei Ecken nur dieselben zwei Kandidaten, also kann die vierte keinen der beiden enthalten. Bei Typ 2
    und 5 haben die Ecken zusammen nur eine Zusatzziffer; sie fällt in jedem Feld weg, das alle ihre Plätze dort sieht. Bei
    Typ 3 wirken die Zusatzziffern zweier Ecken wie ein Feld eines Nackten Paars oder Dreiers. Bei Typ 4 und 6 zeigen starke
    Verbindungen einer der beiden Ziffern, welche Kandidaten das Tauschmuster erzwingen würden.

    Ein Unique Loop ist dieselbe Idee mit sechs oder mehr Feldern. Auf beides ist in Sudoku-Arten mit Zusatzregeln kein
    Verlass, denn diese könnten den Tausch verbieten.
lesson-unique-rectangle-tip =
    Geh von einem Nackten Paar auf einer Linie aus. Suche auf den beiden Querlinien zwei weitere Felder mit beiden Ziffern
    und prüfe, ob die vier in nur zwei Blöcken liegen.

lesson-bivalue-universal-grave-title = Bivalue Universal Grave
lesson-bivalue-universal-grave-summary = Alle leeren Felder bis auf eines haben zwei Kandidaten.
lesson-bivalue-universal-grave-idea =
    „Bivalue“ heißt ein Feld mit zwei Kandidaten. Stell dir vor, jedes leere Feld hätte zwei Kandidaten, und jeder Kandidat
    käme in jedem seiner Häuser genau zweimal vor. So ein Gitter, das Grab oder kurz BUG, hat nie genau eine Lösung. Dazu
    kann es in deinem Rätsel also nicht kommen.

    Trennt nur ein einziges Feld mit drei Kandidaten das Gitter vom Grab, muss dort seine Zusatzziffer stehen: die, die in
    seinen Häusern dreimal vorkommt. Haben mehrere Felder Zusatzziffern, ist mindestens eine davon richtig, und du kannst
    streichen, was jede von ihnen ausschließen würde.
lesson-bivalue-universal-grave-tip =
    Hebe gegen Ende eines Rätsels die Felder mit zwei Kandidaten hervor. Bleibt nur ein leeres Feld übrig, zähle, wie oft
    jeder seiner Kandidaten in seiner Zeile vorkommt.

lesson-remote-pair-title = Remote Pair
lesson-remote-pair-summary = Dieselben zwei Ziffern wechseln sich auf einem Pfad ab.
lesson-remote-pair-idea =
    Mehrere Felder haben dieselben zwei Kandidaten und keine weiteren, und jedes sieht das nächste. Enthält das erste die
    eine Ziffer, enthält das zweite die andere, das dritte wieder die erste und so weiter.

    Auf einem Pfad aus vier Feldern oder einer größeren geraden Anzahl enthalten die beiden Enden verschiedene Ziffern. Sie
    wirken wie ein Nacktes Paar auf Entfernung: Streiche beide Ziffern aus jedem Feld, das beide Enden sieht.
lesson-remote-pair-tip =
    Kommt dasselbe Paar viermal oder öfter vor, geh von einem zum nächsten und zähle: ungerade, gerade, ungerade, gerade.
    Suche ein Feld, das ein ungerades und ein gerades sieht.

lesson-w-wing-title = W-Wing
lesson-w-wing-summary = Eine starke Verbindung verknüpft zwei Felder mit demselben Paar.
lesson-w-wing-idea =
    Zwei Felder, die einander nicht sehen, haben beide nur die Kandidaten X und Y. Anderswo hat X eine starke Verbindung.
    Ihr eines Ende sieht das erste Feld, ihr anderes das zweite.

    Angenommen, das erste Feld ist nicht Y, also X. Dann ist das Ende, das es sieht, nicht X, und das andere Ende muss X
    sein. Das nimmt dem zweiten Feld das X, und es bleibt Y. Mindestens eines der beiden Felder ist also Y, und du kannst Y
    aus jedem Feld streichen, das beide sieht.
lesson-w-wing-tip =
    Suche zwei Felder mit demselben Paar und prüfe, ob ein Feld, das beide sieht, eine ihrer Ziffern hat. Hebe dann die
    andere Ziffer hervor und suche eine starke Verbindung, deren Enden je eines der Felder sehen.

lesson-xyz-wing-title = XYZ-Wing
lesson-xyz-wing-summary = Ein XY-Wing, dessen Angelpunkt auch die dritte Ziffer hat.
lesson-xyz-wing-idea =
    Der Angelpunkt hat drei Kandidaten: X, Y und Z. Er sieht eine Zange, die X oder Z ist, und eine, die Y oder Z ist.

    Ist der Angelpunkt X oder Y, ist eine der Zangen Z. Andernfalls ist er selbst Z. Eines der drei Felder ist also Z, und
    du kannst Z aus jedem Feld streichen, das alle drei sieht.
lesson-xyz-wing-tip =
    Geh von einem Feld mit drei Kandidaten aus. Du brauchst eine Zange in seinem Block und die andere außerhalb des Blocks
    in seiner Zeile oder Spalte. Nur die zwei anderen Felder, die in diesem Block und auf dieser Linie liegen, können Z
    verlieren.

lesson-swordfish-title = Swordfish
lesson-swordfish-summary = Drei Zeilen legen eine Ziffer auf dieselben drei Spalten fest.
lesson-swordfish-idea =
    In drei Zeilen liegen alle Plätze einer Ziffer in denselben drei Spalten. Jede Zeile braucht die Ziffer in einer anderen
    Spalte, zusammen versorgen sie also alle drei Spalten. Streiche die Ziffer aus den anderen Feldern dieser Spalten.

    Eine Zeile kann zwei der drei Plätze haben oder alle, und Zeilen und Spalten können die Rollen tauschen. Solche Muster
    heißen Fische: Ein X-Wing hat zwei Linien, ein Swordfish drei und ein Jellyfish vier.
lesson-swordfish-tip =
    Hebe eine Ziffer hervor und notiere für jede Zeile, in der sie zwei oder drei Plätze hat, die Spalten. Suche wie bei
    einem Nackten Dreier drei Zeilen, die zusammen nur drei Spalten nennen.

lesson-naked-quad-title = Nackte und Versteckte Vierer
lesson-naked-quad-summary = Vier Felder und vier Ziffern gehören zusammen.
lesson-naked-quad-idea =
    Bei einem Nackten Vierer haben vier Felder eines Hauses zusammen nur vier Kandidaten. Sie verbrauchen diese Ziffern,
    also kannst du sie aus dem Rest des Hauses streichen.

    Bei einem Versteckten Vierer haben vier Ziffern in einem Haus zusammen nur vier Plätze. Sie füllen diese Felder, also
    kannst du dort alle übrigen Kandidaten streichen.
lesson-naked-quad-tip =
    Probiere nur Häuser mit acht oder neun leeren Feldern. Bei weniger bilden die restlichen Felder einen Einer, ein Paar
    oder einen Dreier, womit dieselben Kandidaten wegfallen.

lesson-finned-x-wing-title = Fische mit Flossen
lesson-finned-x-wing-summary = Ein Fisch mit zusätzlichen Kandidaten in einem Block.
lesson-finned-x-wing-idea =
    Ein Finned X-Wing wäre ein X-Wing, hätte nicht eine seiner beiden Linien im Block einer Ecke noch ein oder zwei weitere
    Plätze für die Ziffer. Diese Plätze sind die Flosse (englisch „fin“).

    Entweder steht die Ziffer in der Flosse, oder sie steht dort nicht und der X-Wing gilt. Ein Kandidat fällt also weg,
    wenn beide Fälle ihn ausschließen: Der X-Wing würde ihn streichen, und er sieht die ganze Flosse.

    Das klappt sogar, wenn der Ecke neben der Flosse der Kandidat fehlt; man nennt das Sashimi. Ein Finned Swordfish und ein
    Finned Jellyfish sind dasselbe mit drei und mit vier Linien.
lesson-finned-x-wing-tip =
    Verdirbt ein überzähliger Kandidat einen Fisch, schau, ob er mit einer Ecke im selben Block liegt. Alles, was du streichen
    kannst, liegt in diesem Block.

lesson-empty-rectangle-title = Empty Rectangle
lesson-empty-rectangle-summary = Ein Block lenkt eine starke Verbindung um die Ecke.
lesson-empty-rectangle-idea =
    Alle Plätze, die ein Block für eine Ziffer hat, liegen in einer Zeile und einer Spalte, wie ein Kreuz, ein L oder ein T.
    Die vier Felder abseits dieser Linien sind das leere Rechteck. Der Block muss die Ziffer in dieser Zeile oder in dieser
    Spalte haben.

    Nimm nun eine starke Verbindung außerhalb des Blocks, deren nahes Ende auf einer der beiden Linien liegt. Steht die
    Ziffer nicht im fernen Ende, steht sie im nahen, und der Block muss sie auf der anderen Linie haben. Streiche die Ziffer
    also aus dem Feld dieser anderen Linie, das außerhalb des Blocks liegt und das ferne Ende sieht.
lesson-empty-rectangle-tip =
    Hebe eine Ziffer hervor und suche einen Block, dessen Kandidaten in eine Zeile und eine Spalte passen. Folge beiden
    Linien aus dem Block hinaus, bis du auf das Ende einer starken Verbindung triffst.

lesson-simple-colouring-title = Simple Coloring
lesson-simple-colouring-summary = Färbe die starken Verbindungen einer Ziffer in zwei Farben.
lesson-simple-colouring-idea =
    Wähle eine Ziffer und gib den beiden Enden einer ihrer starken Verbindungen verschiedene Farben. Mach mit jeder starken
    Verbindung weiter, die an ein gefärbtes Feld anschließt, und wechsle jedes Mal die Farbe. Nun steht die Ziffer in allen
    Feldern der einen Farbe und in keinem der anderen.

    Ein Feld, das beide Farben sieht, kann die Ziffer nicht enthalten. Und sehen zwei Felder derselben Farbe einander, ist
    diese Farbe die falsche: Streiche die Ziffer aus all ihren Feldern.
lesson-simple-colouring-tip =
    Wähle eine Ziffer, die in vielen Häusern genau zwei Plätze hat, und nutze die Farben des Spiels. Geh nur über starke
    Verbindungen: Ein Haus mit drei Plätzen gibt keine Farbe weiter.

lesson-hidden-rectangle-title = Hidden Rectangle
lesson-hidden-rectangle-summary = Ein Unique Rectangle unter vielen anderen Kandidaten.
lesson-hidden-rectangle-idea =
    Vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken haben alle die Kandidaten X und Y, und eine Ecke hat keine
    weiteren. Schau dir die gegenüberliegende Ecke an. Angenommen, ihre Zeile und ihre Spalte haben außerhalb des Rechtecks
    keinen Platz für X.

    Wäre diese Ecke Y, wären beide Nachbarecken X, und die erste wäre Y. Diese vier Ziffern ließen sich zu einer zweiten
    Lösung vertauschen: Streiche also Y aus der gegenüberliegenden Ecke. Das gilt auch, wenn eine Nachbarecke ihr Y schon
    verloren hat.

    Bei einem Avoidable Rectangle hast du einige Ecken schon ausgefüllt. Solange keine davon eine Vorgabe ist, ließen sie
    sich trotzdem vertauschen, also dürfen die übrigen das Muster nicht vervollständigen.
lesson-hidden-rectangle-tip =
    Geh von einem Feld mit zwei Kandidaten aus und suche ein Rechteck, das beide in jeder Ecke hat. Suche von der
    gegenüberliegenden Ecke aus zwei starke Verbindungen derselben Ziffer.

lesson-x-chain-title = X-Chain
lesson-x-chain-summary = Folge einer Ziffer abwechselnd über starke und schwache Verbindungen.
lesson-x-chain-idea =
    Eine starke Verbindung besagt: Ist dieser Kandidat falsch, ist jener richtig. Eine schwache Verbindung besagt: Ist dieser
    richtig, ist jener falsch. Zwei Plätze einer Ziffer, die einander sehen, sind immer schwach verbunden.

    Eine X-Chain ist eine Kette, die einer Ziffer abwechselnd über starke und schwache Verbindungen folgt, mit einer starken
    an jedem Ende. Steht die Ziffer nicht im ersten Feld, steht sie im letzten. Streiche sie also aus jedem Feld, das beide
    Enden sieht. Ein Skyscraper ist eine X-Chain aus drei Verbindungen.

    Sehen die Enden einander, schließt sich die Kette zu einem X-Cycle. Dann hat jede schwache Verbindung die Ziffer an einem
    ihrer Enden, und jedes andere Feld, das beide sieht, verliert sie.
lesson-x-chain-tip =
    Hebe eine Ziffer hervor und suche zuerst alle ihre starken Verbindungen. Verknüpfe dann die, deren Enden einander sehen.
    Eine starke Verbindung kann als schwache dienen, aber nie umgekehrt.

lesson-xy-chain-title = XY-Chain
lesson-xy-chain-summary = Felder mit zwei Kandidaten fallen wie Dominosteine.
lesson-xy-chain-idea =
    In einem Feld mit zwei Kandidaten steckt eine starke Verbindung: Ist es nicht der eine, ist es der andere. Eine XY-Chain
    ist ein Pfad aus solchen Feldern, bei dem jedes das nächste sieht und eine Ziffer mit ihm teilt.

    Angenommen, das erste Feld ist nicht Z. Es bekommt seine andere Ziffer, die das nächste Feld festlegt, und so weiter. Wird
    das letzte Feld dadurch Z, ist das eine oder das andere Ende Z. Streiche Z aus jedem Feld, das beide Enden sieht.

    Sehen die Enden einander, schließt sich die Kette zu einem XY-Cycle. Dann steht die Ziffer, die zwei Nachbarn verbindet,
    jeweils in einem von ihnen, und jedes andere Feld, das beide sieht, verliert sie.
lesson-xy-chain-tip =
    Hebe die Felder mit zwei Kandidaten hervor. Beginne in einem und verfolge, was es erzwingt, bis du bei der Ziffer
    ankommst, die du am Anfang weggelassen hast.

lesson-wxyz-wing-title = WXYZ-Wing
lesson-wxyz-wing-summary = Ein Wing aus vier Feldern und vier Ziffern.
lesson-wxyz-wing-idea =
    Drei Felder eines Hauses haben zusammen vier Kandidaten. Verlören sie irgendeine dieser Ziffern, wären sie ein Nackter
    Dreier und bräuchten alle drei übrigen.

    Ein viertes Feld hat nur zwei der Ziffern, X und Z, und sieht jedes X in den drei Feldern. Entweder ist es Z, oder es ist
    X und die drei Felder brauchen Z. Streiche Z aus jedem Feld, das alle Plätze für Z in den vier Feldern sieht.

    Ein VWXYZ-Wing ist dasselbe mit fünf Feldern und fünf Ziffern, ein UVWXYZ-Wing mit sechs.
lesson-wxyz-wing-tip =
    Haben drei Felder für einen Nackten Dreier eine Ziffer zu viel, suche in ihrer Nähe ein Feld mit nur zwei Kandidaten, die
    beide zu diesen vier Ziffern gehören.

lesson-sue-de-coq-title = Sue de Coq
lesson-sue-de-coq-summary = Ein Block und eine Linie teilen die Ziffern ihrer Kreuzung unter sich auf.
lesson-sue-de-coq-idea =
    Nimm dort, wo ein Block eine Linie kreuzt, zwei oder drei Felder, die mindestens zwei Kandidaten mehr haben, als es Felder
    sind. Nimm ein oder mehrere Felder aus dem Rest der Linie dazu und ein oder mehrere aus dem Rest des Blocks. Die Felder
    der Linie dürfen mit denen des Blocks keine Ziffer gemeinsam haben.

    Sind es nun so viele Felder wie Ziffern, wird jede Ziffer gebraucht, denn keine kann darin zweimal vorkommen. Streiche die
    Ziffern der Linienfelder aus dem Rest der Linie und die der Blockfelder aus dem Rest des Blocks. Eine Ziffer, die nur die
    Kreuzung hat, fällt in beiden weg.
lesson-sue-de-coq-tip =
    Suche auf einer Linie ein Feld mit zwei Kandidaten und in einem Block, den sie kreuzt, eines mit zwei anderen. Schau, ob
    die Kreuzung überwiegend aus diesen vier Ziffern besteht. Hat sie eine Ziffer zu viel, nimm ein Feld mit dieser Ziffer dazu.

lesson-als-xz-title = Almost Locked Sets
lesson-als-xz-summary = Gruppen von Feldern mit einer Ziffer zu viel wirken zusammen.
lesson-als-xz-idea =
    Ein Almost Locked Set, kurz ALS, ist eine Gruppe von Feldern eines Hauses, die einen Kandidaten mehr hat als Felder.
    Verliert sie eine Ziffer, braucht sie alle übrigen. Die kleinste solche Gruppe ist ein Feld mit zwei Kandidaten.

    Beim ALS-XZ haben zwei solche Gruppen beide X und Z, und jedes X der einen sieht jedes X der anderen. Höchstens eine Gruppe
    kann X enthalten, also braucht mindestens eine Z. Streiche Z aus jedem Feld, das alle Plätze für Z in beiden sieht.

    Ein ALS-XY-Wing ist ein XY-Wing mit einer Gruppe anstelle jedes Felds. Aligned Pair Exclusion und Aligned Triple Exclusion
    gehen von der anderen Seite heran: Zähle die Belegungen von zwei oder drei Feldern auf, verwirf jede, die einem anderen Feld
    keine Ziffer ließe, und streiche jeden Kandidaten, der in keiner mehr vorkommt.
lesson-als-xz-tip =
    Beginne mit kleinen Gruppen in zwei Häusern, die sich kreuzen. Suche zuerst X: Seine Plätze in beiden Gruppen müssen alle
    in einem Haus liegen. Probiere dann jede andere gemeinsame Ziffer als Z.

lesson-alternating-chain-title = Alternating Inference Chains
lesson-alternating-chain-summary = Mische alle Arten von Verbindungen in einer Kette.
lesson-alternating-chain-idea =
    Eine Alternating Inference Chain, kurz AIC, nutzt abwechselnd starke und schwache Verbindungen und darf unterwegs die Ziffer
    wechseln. Stark verbunden sind die einzigen zwei Plätze einer Ziffer in einem Haus oder die einzigen zwei Kandidaten eines
    Felds. Schwach verbunden sind zwei Kandidaten, die nicht beide richtig sein können: dieselbe Ziffer in Feldern, die einander
    sehen, oder zwei Ziffern in einem Feld.

    Mit einer starken Verbindung an jedem Ende ist mindestens ein Ende richtig. Streiche jeden Kandidaten, der mit beiden Enden
    schwach verbunden ist.

    Sind die Enden miteinander schwach verbunden, ist die Kette ein Continuous Loop. Dann hat jede schwache Verbindung darin ein
    richtiges Ende, und jede kann auf dieselbe Weise Kandidaten streichen.
lesson-alternating-chain-tip =
    Nimm an, ein Kandidat mit einer starken Verbindung sei falsch, und verfolge das: falsch, richtig, falsch, richtig. Frag dich
    bei jedem richtigen, ob er und dein Startkandidat beide dasselbe ausschließen.

lesson-cell-forcing-chain-title = Forcing Chains
lesson-cell-forcing-chain-summary = Probiere jeden Fall und behalte, worin alle übereinstimmen.
lesson-cell-forcing-chain-idea =
    Einer der Kandidaten eines Felds muss richtig sein. Nimm der Reihe nach jeden an und verfolge, was er erzwingt. Was in jedem
    Fall folgt, ist sicher: Das ist eine Cell Forcing Chain. Eine House Forcing Chain macht dasselbe mit den Plätzen einer Ziffer
    in einem Haus.

    Eine Annahme kann sich auch selbst widerlegen. Nishio nimmt einen Kandidaten an und verfolgt nur diese Ziffer, bis ein Haus
    keinen Platz mehr für sie hat. Eine Dynamic Forcing Chain verfolgt alle Ziffern und baut auf allem auf, was sie unterwegs
    gefunden hat.

    Einige wenige Rätsel widerstehen selbst diesen Techniken. Dann findet der Tipp eine Ziffer per Suche, also durch
    Ausprobieren, und sagt das auch.
lesson-cell-forcing-chain-tip =
    Heb dir das für den Schluss auf. Wähle ein Feld mit wenigen Kandidaten, von denen jeder sofort etwas erzwingt, und gib jedem
    Fall eine eigene Farbe.

lesson-killer-title = Killer
lesson-killer-summary = Gestrichelte Käfige ergeben ihre Summen.
lesson-killer-idea =
    Es gelten die üblichen Regeln, und das Gitter ist in gestrichelte Käfige zerlegt. Die Ziffern eines Käfigs ergeben zusammen
    die kleine Zahl in seiner Ecke, und keine Ziffer wiederholt sich darin.

    Für sehr kleine oder sehr große Summen gibt es nur wenige Kombinationen. Zwei Felder mit der Summe 3 sind 1 und 2, zwei mit
    der Summe 17 sind 8 und 9. Drei Felder mit der Summe 7 sind 1, 2 und 4. Das letzte Feld eines Käfigs findest du durch Abziehen.

    Eine Ziffer, die in jeder Kombination eines Käfigs vorkommt, ist eine Pflichtziffer und muss darin Platz finden. Und ein
    Kandidat fällt weg, wenn die Kandidaten der anderen Felder mit ihm nicht die genaue Summe ergeben können.

    Jedes Haus eines 9×9-Gitters hat die Summe 45. Decken ganze Käfige ein Haus bis auf ein Feld ab, steht dort die Differenz.
    Decken sie das Haus und ein weiteres Feld ab, steht dort der Überschuss. Solche Felder heißen Innies und Outies.
lesson-killer-tip =
    Beginne mit den kleinsten Käfigen und den extremsten Summen. Wählst du einen Käfig aus, zeigt das Spiel seine Kombinationen.

lesson-jigsaw-title = Freiform
lesson-jigsaw-summary = Unregelmäßige Regionen ersetzen die Blöcke.
lesson-jigsaw-idea =
    Jede Zeile, jede Spalte und jede dick umrandete Region enthält jede Ziffer einmal. Blöcke gibt es nicht. Regionen sind
    Häuser, also funktionieren Einer, Pointing und Paare darin wie gewohnt.

    Vergleiche einige benachbarte Zeilen oder Spalten mit ebenso vielen Regionen, die sie fast abdecken. Beide enthalten dieselben
    Ziffern. Also stehen in den hinausragenden Feldern der Regionen dieselben Ziffern wie in den nicht abgedeckten Feldern der
    Zeilen. Diese Felder heißen Überhänge.
lesson-jigsaw-tip =
    Suche eine Region, die größtenteils auf einer Linie liegt. Eine Ziffer anderswo auf dieser Linie schließt auf einen Schlag
    den Großteil der Region aus.

lesson-diagonal-title = Diagonal
lesson-diagonal-summary = Beide langen Diagonalen enthalten jede Ziffer einmal.
lesson-diagonal-idea =
    Es gelten die üblichen Regeln, und auch jede der beiden markierten Diagonalen enthält jede Ziffer einmal.

    Eine Diagonale ist ein weiteres Haus. Eine Ziffer darauf schließt den Rest der Diagonale aus, und eine Ziffer mit nur noch
    einem Platz darauf ist ein Versteckter Einer. Im 9×9-Gitter liegt das Mittelfeld auf beiden Diagonalen und sieht deshalb mehr
    Felder als jedes andere.
lesson-diagonal-tip =
    Beginne mit dem Mittelblock und den Eckblöcken. Liegen alle Plätze einer Ziffer in einem Block auf einer Diagonale, wirkt
    Pointing entlang dieser Diagonale.

lesson-windoku-title = Windoku
lesson-windoku-summary = Vier schattierte Fenster sind zusätzliche Blöcke.
lesson-windoku-idea =
    Es gelten die üblichen Regeln, und auch jedes der vier schattierten 3×3-Fenster enthält jede Ziffer einmal.

    Ein Fenster ist ein weiteres Haus, im Tipp Extraregion genannt, und überlappt vier Blöcke. Suche darin nach Versteckten Einern
    wie in einem Block. Eine Ziffer in einem Fenster schließt auch dessen Felder in den drei anderen Blöcken aus.
lesson-windoku-tip =
    Geh für jede Ziffer nach den neun Blöcken die vier Fenster durch. Ein Feld in einem Fenster sieht mehr als andere, prüfe es
    also auch auf einen Nackten Einer.

lesson-anti-knight-title = Anti-Springer
lesson-anti-knight-summary = Gleiche Ziffern liegen nie einen Springerzug auseinander.
lesson-anti-knight-idea =
    Es gelten die üblichen Regeln, und zwei Felder, die einen Springerzug auseinanderliegen, dürfen nicht dieselbe Ziffer
    enthalten. Der Springer zieht wie im Schach: zwei Felder entlang einer Zeile oder Spalte, dann eines zur Seite.

    Ein Feld sieht also bis zu acht Felder per Springerzug, und nichts im Gitter erinnert dich daran. Hat eine Ziffer in einem
    Haus noch zwei oder drei Plätze, prüfe, ob ein Springerzug von derselben Ziffer aus einen davon ausschließt.
lesson-anti-knight-tip =
    Eine Ziffer am Rand ihres Blocks reicht in den Nachbarblock hinein. Geh nach dem Eintragen alle ihre Springerzüge durch.

lesson-odd-even-title = Gerade und ungerade
lesson-odd-even-summary = Kreise sind ungerade, Quadrate gerade.
lesson-odd-even-idea =
    Es gelten die üblichen Regeln. Ein grauer Kreis markiert ein Feld mit einer ungeraden Ziffer, ein graues Quadrat eines mit
    einer geraden. In einem Feld ohne Markierung ist beides möglich.

    Suchst du den Platz einer ungeraden Ziffer, überspringe die Quadrate, bei einer geraden die Kreise. In einem Quadrat kann nur
    2, 4, 6 oder 8 stehen. Sieht es drei davon, ist es also ein Nackter Einer.
lesson-odd-even-tip =
    Beginne mit den Quadraten, denn es gibt weniger gerade Ziffern. Sind die vier geraden Ziffern eines Hauses eingetragen oder für
    seine Quadrate reserviert, sind alle seine anderen Felder ungerade.

lesson-thermo-title = Thermo
lesson-thermo-summary = Die Ziffern steigen von der Kugel jedes Thermometers aus an.
lesson-thermo-idea =
    Es gelten die üblichen Regeln. Auf einem Thermometer ist, von der Kugel aus gesehen, jede Ziffer größer als die vorige. Der
    Abstand darf größer als eins sein.

    Zähle von der Kugel aufwärts, wie groß jedes Feld mindestens ist, und von der Spitze abwärts, wie groß höchstens. Bei einem
    Thermometer aus sieben Feldern ist die Kugel höchstens 3 und die Spitze mindestens 7. Eine Ziffer unterwegs engt beide Seiten
    ein: Zwischen einer 4 und einer 6 kann nur eine 5 stehen.
lesson-thermo-tip =
    Beginne mit den längsten Thermometern. Frag dich, wo die 1 und die 9 eines Hauses stehen können: Auf einem Thermometer passt
    eine 1 nur in die Kugel und eine 9 nur in die Spitze.

lesson-arrow-title = Pfeil
lesson-arrow-summary = Die Ziffern auf einem Pfeil ergeben die Zahl in seinem Kreis.
lesson-arrow-idea =
    Es gelten die üblichen Regeln. Die Ziffern auf einem Pfeil ergeben zusammen die Ziffer in seinem Kreis. Sie dürfen sich
    wiederholen, wenn ihre Felder einander nicht sehen.

    Achte auf die Grenzen der Summe. Der Kreis ist höchstens 9, das hält die Ziffern des Pfeils klein. Drei Felder, die alle
    einander sehen, ergeben mindestens 1 + 2 + 3, also ist ihr Kreis mindestens 6 und keines von ihnen größer als 6. Ist von Pfeil
    und Kreis nur noch ein Feld leer, füllst du es durch Addieren oder Abziehen.
lesson-arrow-tip =
    Rechne für jeden Pfeil die kleinste mögliche Summe aus. Kümmere dich dann um die hohen Ziffern: Auf einem Pfeil aus zwei oder
    mehr Feldern steht keine 9, und in seinem Kreis keine 1.

lesson-kropki-title = Kropki
lesson-kropki-summary = Weiße Punkte heißen: eins Unterschied. Schwarze: das Doppelte.
lesson-kropki-idea =
    Es gelten die üblichen Regeln. Ziffern an einem weißen Punkt unterscheiden sich um 1. An einem schwarzen Punkt ist die eine
    doppelt so groß wie die andere. In den hier erzeugten Rätseln ist nicht jeder mögliche Punkt eingezeichnet, eine Kante ohne
    Punkt verrät also nichts.

    Ein schwarzer Punkt verbindet 1 und 2, 2 und 4, 3 und 6 oder 4 und 8, berührt also nie eine 5, 7 oder 9. Jede Ziffer hat an
    einem Punkt höchstens zwei mögliche Partner. An einem weißen Punkt braucht eine 1 eine 2 und eine 9 eine 8.
lesson-kropki-tip =
    Beginne bei Punkten, die an eine Ziffer grenzen. Suche dann drei Felder eines Hauses, die durch zwei schwarze Punkte verbunden
    sind: Dort stehen 1, 2 und 4 oder 2, 4 und 8.

lesson-xv-title = XV
lesson-xv-summary = Ein X ergibt 10, ein V ergibt 5.
lesson-xv-idea =
    Es gelten die üblichen Regeln. Ziffern an einem X ergeben zusammen 10, Ziffern an einem V zusammen 5. In den hier erzeugten
    Rätseln ist jedes X und V eingezeichnet, zwei Felder mit einer leeren Kante dazwischen ergeben also keines von beiden.

    Ein V verbindet 1 und 4 oder 2 und 3. Ein X verbindet 1 und 9, 2 und 8, 3 und 7 oder 4 und 6. Eine Ziffer an einem Zeichen
    verrät dir also die andere, und eine 5 berührt nie ein Zeichen.
lesson-xv-tip =
    Trage zuerst die Partner der Vorgaben ein. Nutze dann die leeren Kanten: Neben einer 3 steht ohne Zeichen weder eine 2 noch
    eine 7.

lesson-whispers-title = German Whispers
lesson-whispers-summary = Nachbarn auf einer grünen Linie unterscheiden sich um mindestens 5.
lesson-whispers-idea =
    Es gelten die üblichen Regeln. Im 9×9-Gitter unterscheiden sich benachbarte Ziffern auf einer grünen Flüsterlinie um mindestens
    5. Bei kleineren Gittern ist der Abstand kleiner; er steht in ihren Regeln.

    Keine Ziffer ist so weit von der 5 entfernt, also steht die 5 nie auf einer Linie. Die anderen sind niedrig (1 bis 4) oder hoch
    (6 bis 9), und auf einer Linie wechseln sich hoch und niedrig ab. Eine 4 kann nur neben einer 9 stehen, eine 6 nur neben einer 1.
lesson-whispers-tip =
    Eine einzige Ziffer verrät dir für ihre ganze Linie, welche Felder niedrig und welche hoch sind: Färbe sie ein. Eine 4 oder 6
    kann nicht zwischen zwei Feldern liegen, die einander sehen.

lesson-renban-title = Renban
lesson-renban-summary = Eine lila Linie enthält eine lückenlose Ziffernfolge in beliebiger Anordnung.
lesson-renban-idea =
    Es gelten die üblichen Regeln. Eine lila Renban-Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge und ohne
    Wiederholung. Auf einer Linie aus vier Feldern könnte 5, 3, 6, 4 stehen.

    Eine Ziffer hält die übrigen in ihrer Nähe: Auf einer Linie aus drei Feldern weichen die anderen höchstens um 2 von ihr ab. Eine
    1 oder 9 legt die ganze Folge fest. Und hat eine Linie zwei Ziffern mit einer Lücke dazwischen, muss sie jede Ziffer dieser Lücke
    enthalten.
lesson-renban-tip =
    Zähle die Folgen auf, die für eine Linie infrage kommen, und schau, welche Ziffern in allen stecken. Eine Linie aus fünf oder
    mehr Feldern enthält immer eine 5.

lesson-sandwich-title = Sandwich
lesson-sandwich-summary = Ein Hinweis nennt die Summe der Ziffern zwischen der 1 und der 9.
lesson-sandwich-idea =
    Es gelten die üblichen Regeln. Eine Zahl am Rand ist die Summe der Ziffern, die in dieser Zeile oder Spalte zwischen der 1 und
    der 9 liegen. Die 1 und die 9 sind die Scheiben des Sandwichs: Ihre Reihenfolge ist beliebig, und sie zählen nicht mit. In
    kleineren Gittern übernimmt die höchste Ziffer die Rolle der 9.

    Die Summe verrät, wie weit die Scheiben auseinanderliegen können. Bei 0 stehen sie nebeneinander, bei 2, 3 oder 4 liegt ein Feld
    dazwischen. Bei 35 stehen sie an den beiden Enden. Bleiben für einen Hinweis nur wenige Fälle, zähle sie auf: Ein Kandidat, der in
    keinem vorkommt, fällt weg.
lesson-sandwich-tip =
    Suche zuerst die Scheiben, ausgehend von den größten Summen und von Linien, die schon eine 1 oder 9 haben. Färbe die Felder, in
    denen keine der beiden stehen kann.
