chapter-basics = Premiers pas
chapter-intersections = Quand blocs et rangées se croisent
chapter-sets = Paires et triplets
chapter-patterns = Motifs classiques
chapter-advanced = Grands motifs
chapter-chains = Les chaînes et au-delà
chapter-variants = Autres types de sudoku

lesson-how-to-play-title = Comment jouer
lesson-how-to-play-summary = Une seule règle, et votre premier chiffre.
lesson-how-to-play-idea =
    Remplissez chaque case vide avec un chiffre de 1 à 9, de sorte que chaque ligne, chaque colonne et chaque bloc de
    3×3 contienne chaque chiffre une seule fois. Lignes, colonnes et blocs s’appellent des zones. Il n’y a aucun calcul,
    et une grille n’a qu’une solution : vous n’avez donc jamais à deviner.

    Les chiffres en gras sont les chiffres de départ. Pour placer l’un des vôtres, sélectionnez une case vide, puis
    appuyez sur un chiffre du pavé ou du clavier. Appuyer de nouveau sur ce chiffre l’efface, et « Annuler » revient sur
    n’importe quel coup.

    Si vous bloquez, « Indice » vous dit où regarder, et explique l’étape si vous le demandez. Les lignes se comptent
    depuis le haut et les colonnes depuis la gauche : L4C2 est donc la case de la ligne 4 et de la colonne 2. Les blocs
    sont numérotés dans le sens de la lecture.
lesson-how-to-play-tip =
    Commencez là où la grille est la plus remplie. Ne placez un chiffre que si vous savez dire pourquoi il va là.

lesson-full-house-title = Dernière case
lesson-full-house-summary = Une ligne, une colonne ou un bloc n’a plus qu’une case vide.
lesson-full-house-idea =
    Chaque zone doit contenir tous les chiffres de 1 à 9. Quand huit de ses cases sont remplies, il manque un chiffre et
    il reste une case : c’est donc là qu’il va.
lesson-full-house-tip =
    Comptez de 1 à 9 jusqu’au chiffre qui manque. Après chaque chiffre placé, regardez sa ligne, sa colonne et son
    bloc : il n’y reste peut-être qu’une case vide.

lesson-hidden-single-title = Singleton caché
lesson-hidden-single-summary = Un chiffre n’a plus qu’une place dans une zone.
lesson-hidden-single-idea =
    Deux cases se voient quand elles partagent une ligne, une colonne ou un bloc. Un chiffre ne peut jamais aller dans
    une case qui voit ce même chiffre.

    Choisissez une zone et un chiffre qui lui manque. Écartez chacune de ses cases vides qui voit ce chiffre. S’il ne
    reste qu’une case, le chiffre va là, même si d’autres semblent y convenir aussi.
lesson-hidden-single-tip =
    Prenez un chiffre déjà très présent dans la grille. Suivez la ligne et la colonne de chaque exemplaire jusqu’aux
    blocs où il manque. Quand les blocs ne donnent plus rien, essayez les lignes et les colonnes les plus remplies.

lesson-naked-single-title = Singleton nu
lesson-naked-single-summary = Une case n’a plus qu’un chiffre possible.
lesson-naked-single-idea =
    Pour un singleton caché, on se demande où un chiffre peut aller. Pour un singleton nu, on se demande ce qu’une case
    peut contenir.

    Parcourez la ligne, la colonne et le bloc d’une case vide. Si elle voit huit chiffres différents, le neuvième est le
    seul qu’elle puisse prendre.
lesson-naked-single-tip =
    Essayez les cases où une ligne bien remplie croise une colonne bien remplie. Dressez la liste de ce qui manque à la
    zone la plus pleine, et ne cherchez que ces chiffres dans les deux autres zones de la case.

lesson-notes-title = Notes et candidats
lesson-notes-summary = Notez ce que chaque case peut encore contenir.
lesson-notes-idea =
    Les candidats d’une case sont les chiffres qu’elle peut encore contenir. Au début, ce sont tous ceux qu’elle ne voit
    pas. Les notes, ou annotations, sont les petits chiffres qui servent à en garder la trace.

    Activez « Notes », et le pavé écrit des notes. Parmi les outils, « Tout noter » inscrit tous les candidats à votre
    place, et « Candidats » les affiche et les tient à jour.

    Quand tous les candidats sont affichés, un singleton nu est une case qui n’en a qu’un, et un singleton caché est un
    candidat qui n’apparaît qu’une fois dans une zone. La plupart des techniques qui suivent ne font qu’éliminer des
    candidats, jusqu’à ce qu’un singleton apparaisse.
lesson-notes-tip =
    Trouvez d’abord les singletons, pour avoir moins à écrire. Notez ensuite les chiffres qui n’ont que deux places dans
    un bloc, et complétez le reste quand cela ne suffit plus.

lesson-pointing-title = Pointage
lesson-pointing-summary = Un bloc confine un chiffre à une ligne ou à une colonne.
lesson-pointing-idea =
    Une rangée est une ligne ou une colonne. Parfois, toutes les places d’un chiffre dans un bloc sont sur une même
    rangée : on parle de paire pointante, ou de triplet pointant. Quelle que soit la bonne place, la rangée reçoit ce
    chiffre à l’intérieur du bloc : vous pouvez donc l’éliminer du reste de la rangée.

    Quand cela laisse aussitôt un singleton caché, l’indice parle de pointage direct, et les notes sont inutiles. Dans
    les autres types de sudoku, la même idée porte le nom de voisines communes : une case qui voit toutes les places
    d’un chiffre dans une zone ne peut pas le contenir.
lesson-pointing-tip =
    En cherchant les singletons cachés d’un bloc, repérez les chiffres auxquels il reste deux ou trois places sur une
    même rangée. Elles excluent le reste de cette rangée, tout comme un chiffre placé.

lesson-claiming-title = Réduction ligne-bloc
lesson-claiming-summary = Une ligne ou une colonne confine un chiffre à un bloc.
lesson-claiming-idea =
    C’est le pointage à l’envers. Parfois, toutes les places d’un chiffre dans une rangée sont dans un même bloc. Comme
    la rangée doit contenir ce chiffre, le bloc le reçoit sur cette rangée, et vous pouvez l’éliminer des autres cases
    du bloc.

    Quand cela laisse aussitôt un singleton caché, l’indice parle de réduction ligne-bloc directe.
lesson-claiming-tip =
    Suivez un chiffre le long de chaque ligne, puis de chaque colonne. Arrêtez-vous quand ses candidats tombent tous
    dans un même bloc, et regardez si ce bloc en a d’autres.

lesson-naked-pair-title = Paire nue
lesson-naked-pair-summary = Deux cases d’une zone ont les deux mêmes candidats.
lesson-naked-pair-idea =
    Deux cases d’une zone ont les deux mêmes candidats, et aucun autre. Chacune prendra l’un des deux chiffres, même si
    l’on ne sait pas encore lequel.

    Les deux chiffres sont donc pris, et vous pouvez les éliminer de toutes les autres cases de cette zone. Si les deux
    cases partagent à la fois un bloc et une rangée, cela vaut pour les deux zones.
lesson-naked-pair-tip = Dès qu’une case n’a que deux candidats, cherchez sa jumelle dans sa ligne, sa colonne et son bloc.

lesson-hidden-pair-title = Paire cachée
lesson-hidden-pair-summary = Deux chiffres ont les deux mêmes places dans une zone.
lesson-hidden-pair-idea =
    Deux chiffres ne peuvent aller que dans les deux mêmes cases d’une zone. Comme la zone a besoin des deux, ils
    remplissent ces cases à eux seuls. Il n’y reste de place pour rien d’autre : éliminez tous les autres candidats de
    ces deux cases.

    Quand cela ne laisse qu’une place à un autre chiffre dans la zone, l’indice parle de paire cachée directe.
lesson-hidden-pair-tip =
    Dans une zone, trouvez les chiffres qui ont exactement deux places, et comparez ces places. Deux chiffres présents
    tous deux dans une même ligne et une même colonne, hors d’un bloc, y laissent souvent une paire cachée.

lesson-naked-triple-title = Triplet nu
lesson-naked-triple-summary = Trois cases d’une zone n’ont que trois candidats à elles trois.
lesson-naked-triple-idea =
    Trois cases d’une zone n’ont en tout que trois candidats différents. Comme il leur faut trois chiffres différents,
    elles les prennent tous les trois, et vous pouvez les éliminer du reste de la zone.

    Aucune case n’est tenue d’avoir les trois. Des cases avec 1 et 2, avec 2 et 3, et avec 1 et 3 forment aussi un triplet.
lesson-naked-triple-tip =
    Ne regardez que les cases à deux ou trois candidats. Prenez-en deux qui ont trois chiffres en tout, et cherchez dans
    leur zone une troisième case qui n’en ajoute aucun.

lesson-hidden-triple-title = Triplet caché
lesson-hidden-triple-summary = Trois chiffres n’ont que trois places à eux trois dans une zone.
lesson-hidden-triple-idea =
    Trois chiffres ne peuvent aller que dans les trois mêmes cases d’une zone. Ils remplissent ces cases à eux seuls, et
    vous pouvez donc en éliminer tous les autres candidats. Un chiffre n’a pas besoin d’être candidat dans les trois cases.

    Quand cela ne laisse qu’une place à un autre chiffre dans la zone, l’indice parle de triplet caché direct.
lesson-hidden-triple-tip =
    Choisissez une zone qui a beaucoup de cases vides, et relevez les chiffres qui y ont deux ou trois places.
    Cherchez-en trois dont les places ne couvrent que trois cases.

lesson-x-wing-title = X-Wing
lesson-x-wing-summary = Deux lignes confinent un chiffre aux deux mêmes colonnes.
lesson-x-wing-idea =
    Un chiffre n’a que deux places dans chacune de deux lignes, et ces places sont dans les deux mêmes colonnes. Les
    quatre cases sont les coins d’un rectangle.

    Chaque ligne a besoin du chiffre, et elles ne peuvent pas l’avoir dans la même colonne. Il occupe donc deux coins
    opposés, un dans chaque colonne, et vous pouvez l’éliminer de toutes les autres cases de ces colonnes. Le
    raisonnement vaut aussi en échangeant lignes et colonnes.
lesson-x-wing-tip =
    Surlignez les candidats d’un chiffre. Trouvez les lignes où il a exactement deux places, et regardez si deux d’entre
    elles ont ces places alignées. Essayez ensuite les colonnes.

lesson-skyscraper-title = Gratte-ciel
lesson-skyscraper-summary = Comme un X-Wing, mais avec un coin décalé.
lesson-skyscraper-idea =
    Quand un chiffre n’a que deux places dans une zone, elles forment un lien fort : s’il n’est pas dans l’une, il est
    forcément dans l’autre.

    Un gratte-ciel est fait de deux liens forts sur un même chiffre, dans deux colonnes ou dans deux lignes. Une
    extrémité de chacun, son pied, se trouve sur une même rangée transversale. Les deux autres extrémités sont les sommets.

    Si le chiffre n’est pas à un sommet, il est à son pied. Il n’est alors pas à l’autre pied, et se trouve donc à
    l’autre sommet. Un sommet au moins contient le chiffre : éliminez-le de toute case qui voit les deux sommets.
lesson-skyscraper-tip =
    Cherchez comme pour un X-Wing, et gardez ceux qui échouent de peu : deux rangées dont les places ne s’alignent que
    d’un côté. Les candidats à éliminer sont dans les blocs des deux sommets.

lesson-two-string-kite-title = Cerf-volant
lesson-two-string-kite-summary = Les liens forts d’une ligne et d’une colonne se rejoignent dans un bloc.
lesson-two-string-kite-idea =
    Un chiffre a un lien fort dans une ligne et un autre dans une colonne : ce sont les deux ficelles. Une extrémité de
    chacune se trouve dans le même bloc, dans deux cases différentes. Le bloc ne peut contenir le chiffre qu’une fois,
    donc l’une au moins des extrémités éloignées le contient. Éliminez-le de la case qui voit ces deux extrémités.

    Deux liens forts sur un même chiffre fonctionnent toujours ainsi quand une extrémité de l’un voit une extrémité de
    l’autre. S’ils ne forment ni un gratte-ciel ni un cerf-volant, on parle de Turbot Fish. Dans un motif groupé, une
    extrémité est faite de deux ou trois cases qui partagent un bloc et une rangée.
lesson-two-string-kite-tip =
    Surlignez un chiffre, et trouvez une ligne et une colonne où il a deux places. Si elles ont chacune une extrémité
    dans un même bloc, regardez où la ligne d’une extrémité éloignée croise la colonne de l’autre.

lesson-xy-wing-title = XY-Wing
lesson-xy-wing-summary = Quel que soit son chiffre, une case impose le même chiffre tout près.
lesson-xy-wing-idea =
    Trois cases ont deux candidats chacune. Celle du milieu, le pivot, vaut X ou Y, ces lettres désignant des chiffres
    quelconques. Elle voit les deux autres, les pinces : l’une vaut X ou Z, et l’autre Y ou Z.

    Si le pivot vaut X, la première pince vaut Z. S’il vaut Y, c’est la seconde qui vaut Z. Dans les deux cas, une pince
    au moins vaut Z : éliminez donc Z de toute case qui voit les deux pinces.
lesson-xy-wing-tip =
    Surlignez les cases à deux candidats. Essayez chacune comme pivot : parmi les cases qu’elle voit, il vous en faut
    deux qui partagent chacune un chiffre différent avec elle, et qui ont le même troisième chiffre.

lesson-unique-rectangle-title = Rectangle unique
lesson-unique-rectangle-summary = Évitez quatre cases qui pourraient échanger deux chiffres.
lesson-unique-rectangle-idea =
    Prenez quatre cases vides sur deux lignes, deux colonnes et seulement deux blocs. Si elles finissaient par ne
    contenir que deux chiffres, on pourrait les échanger et obtenir une seconde solution. Une grille n’en a qu’une :
    l’un des coins doit donc contenir un autre chiffre.

    Dans le type 1, trois coins n’ont que les deux mêmes candidats, et le quatrième ne peut donc valoir ni l’un ni
    l’autre. Dans les types 2 et 5, les coins n’ont en tout qu’un chiffre supplémentaire, qu’on élimine de toute case
    qui voit toutes ses places dans le rectangle. Dans le type 3, les chiffres supplémentaires de deux coins jouent le
    rôle d’une seule case dans une paire nue ou un triplet nu. Dans les types 4 et 6, des liens forts sur l’un des deux
    chiffres montrent quels candidats mèneraient à l’échange.

    Une boucle unique applique la même idée à six cases ou plus. Aucune de ces deux techniques n’est sûre dans un type
    de sudoku qui a d’autres règles, car elles pourraient interdire l’échange.
lesson-unique-rectangle-tip =
    Partez d’une paire nue sur une rangée. Le long des deux rangées transversales, cherchez deux autres cases qui ont
    ses deux chiffres, et vérifiez que les quatre n’occupent que deux blocs.

lesson-bivalue-universal-grave-title = Tombe bivaleur (BUG)
lesson-bivalue-universal-grave-summary = Toutes les cases vides ont deux candidats, sauf une.
lesson-bivalue-universal-grave-idea =
    Une case bivaleur est une case à deux candidats. Imaginez que toutes les cases vides soient bivaleurs, et que chaque
    candidat apparaisse exactement deux fois dans chacune de ses zones. Une telle position, la tombe ou BUG (Bivalue
    Universal Grave), n’a jamais de solution unique : votre grille ne peut donc pas y aboutir.

    Si une seule case à trois candidats sépare la grille de la tombe, cette case doit contenir son chiffre
    supplémentaire : celui qui apparaît trois fois dans ses zones. Si plusieurs cases ont des chiffres supplémentaires,
    l’un d’eux au moins est vrai, et vous pouvez éliminer ce que tous excluraient.
lesson-bivalue-universal-grave-tip =
    En fin de grille, surlignez les cases à deux candidats. Si une seule case vide n’est pas surlignée, comptez chacun
    de ses candidats le long de sa ligne.

lesson-remote-pair-title = Paire distante
lesson-remote-pair-summary = Les deux mêmes chiffres alternent le long d’un chemin de cases.
lesson-remote-pair-idea =
    Plusieurs cases ont les deux mêmes candidats et aucun autre, et chacune voit la suivante. Si la première contient
    l’un des chiffres, la deuxième contient l’autre, la troisième de nouveau le premier, et ainsi de suite.

    Sur un chemin de quatre cases, ou de tout nombre pair plus grand, les deux extrémités contiennent des chiffres
    différents. Elles agissent comme une paire nue à distance : éliminez les deux chiffres de toute case qui voit les
    deux extrémités.
lesson-remote-pair-tip =
    Quand la même paire apparaît quatre fois ou plus, passez d’une case à la suivante en comptant : impaire, paire,
    impaire, paire. Cherchez une case qui en voit une de rang impair et une de rang pair.

lesson-w-wing-title = W-Wing
lesson-w-wing-summary = Deux cases qui ont la même paire sont reliées par un lien fort.
lesson-w-wing-idea =
    Deux cases qui ne se voient pas n’ont toutes deux que les candidats X et Y. Ailleurs, X a un lien fort. L’une de ses
    extrémités voit la première case, et l’autre voit la seconde.

    Supposons que la première case ne soit pas Y : elle vaut donc X. L’extrémité qu’elle voit ne vaut alors pas X, et
    c’est l’autre qui le contient. Cela retire X de la seconde case, où il reste Y. L’une au moins des deux cases vaut
    donc Y, et vous pouvez éliminer Y de toute case qui voit les deux.
lesson-w-wing-tip =
    Trouvez deux cases qui ont la même paire, et vérifiez qu’une case qui voit les deux a l’un de leurs chiffres.
    Surlignez ensuite l’autre chiffre, et cherchez un lien fort dont les extrémités voient chacune l’une des deux cases.

lesson-xyz-wing-title = XYZ-Wing
lesson-xyz-wing-summary = Un XY-Wing dont le pivot a aussi le troisième chiffre.
lesson-xyz-wing-idea =
    Le pivot a trois candidats : X, Y et Z. Il voit une pince qui vaut X ou Z, et une autre qui vaut Y ou Z.

    Si le pivot vaut X ou Y, l’une des pinces vaut Z. Sinon, c’est le pivot qui vaut Z. L’une des trois cases vaut donc
    Z, et vous pouvez éliminer Z de toute case qui voit les trois.
lesson-xyz-wing-tip =
    Partez d’une case à trois candidats. Il vous faut une pince dans son bloc, et l’autre hors du bloc, sur sa ligne ou
    sa colonne. Seules les deux autres cases communes à ce bloc et à cette rangée peuvent perdre Z.

lesson-swordfish-title = Swordfish
lesson-swordfish-summary = Trois lignes confinent un chiffre aux trois mêmes colonnes.
lesson-swordfish-idea =
    Dans trois lignes, toutes les places d’un chiffre sont dans les trois mêmes colonnes. Chaque ligne a besoin du
    chiffre dans une colonne différente : ensemble, elles le fournissent donc aux trois colonnes. Éliminez-le des autres
    cases de ces colonnes.

    Une ligne peut avoir deux des trois places ou les trois, et lignes et colonnes peuvent échanger leurs rôles. Les
    motifs de ce genre s’appellent des poissons : un X-Wing a deux rangées, un Swordfish (espadon) trois et un Jellyfish
    (méduse) quatre.
lesson-swordfish-tip =
    Surlignez un chiffre, et relevez ses colonnes pour chaque ligne où il a deux ou trois places. Cherchez trois lignes
    qui ne citent que trois colonnes, comme vous le feriez pour un triplet nu.

lesson-naked-quad-title = Quadruplets nus et cachés
lesson-naked-quad-summary = Quatre cases et quatre chiffres vont ensemble.
lesson-naked-quad-idea =
    Dans un quadruplet nu, quatre cases d’une zone n’ont en tout que quatre candidats. Elles prennent ces chiffres, et
    vous pouvez donc les éliminer du reste de la zone.

    Dans un quadruplet caché, quatre chiffres n’ont en tout que quatre places dans une zone. Ils remplissent ces cases,
    et vous pouvez donc en éliminer tous les autres candidats.
lesson-naked-quad-tip =
    N’essayez que les zones qui ont huit ou neuf cases vides. S’il y en a moins, les cases restantes forment un
    singleton, une paire ou un triplet qui élimine les mêmes candidats.

lesson-finned-x-wing-title = Poissons à nageoire
lesson-finned-x-wing-summary = Un poisson avec des candidats en trop dans un seul bloc.
lesson-finned-x-wing-idea =
    Un X-Wing à nageoire serait un X-Wing si l’une de ses deux rangées n’avait pas une ou deux places de plus pour le
    chiffre, dans le bloc d’un des coins. Ces places sont la nageoire.

    Soit la nageoire contient le chiffre, soit elle ne le contient pas et le X-Wing s’applique. On peut donc éliminer un
    candidat que les deux cas excluent : le X-Wing l’éliminerait, et il voit toute la nageoire.

    Cela fonctionne même si le coin voisin de la nageoire n’a pas le candidat : on parle alors de sashimi. Le Swordfish
    à nageoire et le Jellyfish à nageoire suivent le même principe, avec trois et quatre rangées.
lesson-finned-x-wing-tip =
    Quand un candidat égaré gâche un poisson, regardez s’il partage un bloc avec un coin. Tout ce que vous pouvez
    éliminer se trouve dans ce bloc.

lesson-empty-rectangle-title = Rectangle vide
lesson-empty-rectangle-summary = Un bloc fait prendre un virage à un lien fort.
lesson-empty-rectangle-idea =
    Toutes les places d’un chiffre dans un bloc sont sur une ligne et une colonne, en forme de croix, de L ou de T. Les
    quatre cases hors de ces rangées sont le rectangle vide. Le bloc doit avoir le chiffre sur cette ligne ou sur cette
    colonne.

    Prenez maintenant un lien fort hors du bloc, dont l’extrémité proche est sur l’une de ces deux rangées. Si le
    chiffre n’est pas à l’extrémité éloignée, il est à l’extrémité proche, et le bloc doit l’avoir sur l’autre rangée.
    Éliminez-le donc de la case de cette autre rangée qui, hors du bloc, voit l’extrémité éloignée.
lesson-empty-rectangle-tip =
    Surlignez un chiffre, et trouvez un bloc dont les candidats tiennent sur une ligne et une colonne. Suivez chacune de
    ces rangées hors du bloc, jusqu’à rencontrer l’extrémité d’un lien fort.

lesson-simple-colouring-title = Coloriage simple
lesson-simple-colouring-summary = Coloriez de deux couleurs les liens forts d’un chiffre.
lesson-simple-colouring-idea =
    Choisissez un chiffre, et donnez des couleurs différentes aux deux extrémités d’un de ses liens forts. Continuez le
    long de chaque lien fort qui touche une case coloriée, en changeant toujours de couleur. Toutes les cases d’une
    couleur contiennent alors le chiffre, et aucune de l’autre couleur.

    Une case qui voit les deux couleurs ne peut pas contenir le chiffre. Et si deux cases d’une même couleur se voient,
    cette couleur est la fausse : éliminez le chiffre de toutes ses cases.
lesson-simple-colouring-tip =
    Choisissez un chiffre qui a exactement deux places dans de nombreuses zones, et utilisez les couleurs du jeu. Ne
    suivez que les liens forts : une zone à trois places ne transmet aucune couleur.

lesson-hidden-rectangle-title = Rectangle caché
lesson-hidden-rectangle-summary = Un rectangle unique enfoui sous bien d’autres candidats.
lesson-hidden-rectangle-idea =
    Quatre cases sur deux lignes, deux colonnes et deux blocs ont chacune les candidats X et Y, et l’un des coins n’en a
    pas d’autre. Regardez le coin opposé. Supposons que sa ligne et sa colonne n’aient aucune place pour X hors du
    rectangle.

    Si ce coin valait Y, ses deux coins voisins vaudraient X, et le premier vaudrait Y. On pourrait échanger ces quatre
    chiffres pour obtenir une seconde solution : éliminez donc Y de ce coin opposé. Cela reste vrai si un coin voisin a
    déjà perdu son Y.

    Un rectangle évitable a des coins que vous avez déjà remplis. Tant qu’aucun n’est un chiffre de départ, l’échange
    reste possible : les autres coins ne doivent donc pas compléter le motif.
lesson-hidden-rectangle-tip =
    Partez d’une case à deux candidats, et trouvez un rectangle qui les a tous deux à chaque coin. Depuis le coin
    opposé, cherchez deux liens forts sur un même chiffre.

lesson-x-chain-title = Chaîne X
lesson-x-chain-summary = Suivez un chiffre en alternant liens forts et liens faibles.
lesson-x-chain-idea =
    Un lien fort dit : si ce candidat est faux, celui-là est vrai. Un lien faible dit : si celui-ci est vrai, celui-là
    est faux. Deux places d’un chiffre qui se voient ont toujours un lien faible.

    Une chaîne X suit un chiffre en alternant liens forts et liens faibles, avec un lien fort à chaque bout. Si le
    chiffre n’est pas dans sa première case, il est dans la dernière. Éliminez-le donc de toute case qui voit les deux
    extrémités. Un gratte-ciel est une chaîne X de trois liens.

    Si les extrémités se voient, la chaîne se referme en un cycle X. Chaque lien faible a alors le chiffre à l’un de ses
    bouts, et toute autre case qui voit les deux le perd.
lesson-x-chain-tip =
    Surlignez un chiffre, et trouvez d’abord tous ses liens forts. Reliez ensuite ceux dont les extrémités se voient. Un
    lien fort peut servir de lien faible, mais jamais l’inverse.

lesson-xy-chain-title = Chaîne XY
lesson-xy-chain-summary = Les cases à deux candidats tombent comme des dominos.
lesson-xy-chain-idea =
    Une case à deux candidats renferme un lien fort : si ce n’est pas l’un, c’est l’autre. Une chaîne XY est un chemin
    de telles cases, où chacune voit la suivante et partage un chiffre avec elle.

    Supposons que la première case ne soit pas Z. Elle prend son autre chiffre, ce qui force la suivante, et ainsi de
    suite. Si la dernière case vaut alors Z, l’une ou l’autre des extrémités vaut Z. Éliminez Z de toute case qui voit
    les deux extrémités.

    Si les extrémités se voient, la chaîne se referme en un cycle XY. Le chiffre qui relie deux cases successives est
    alors dans l’une d’elles, et toute autre case qui voit les deux le perd.
lesson-xy-chain-tip =
    Surlignez les cases à deux candidats. Partez de l’une d’elles, et suivez ce qu’elle force jusqu’à retomber sur le
    chiffre que vous aviez écarté au départ.

lesson-wxyz-wing-title = WXYZ-Wing
lesson-wxyz-wing-summary = Un Wing de quatre cases et quatre chiffres.
lesson-wxyz-wing-idea =
    Trois cases d’une zone ont quatre candidats en tout. Si elles perdaient l’un de ces chiffres, elles formeraient un
    triplet nu, et il leur faudrait les trois autres.

    Une quatrième case n’a que deux de ces chiffres, X et Z, et voit tous les X des trois cases. Soit elle vaut Z, soit
    elle vaut X et les trois cases ont besoin de Z. Éliminez Z de toute case qui voit toutes les places de Z dans les
    quatre.

    Un VWXYZ-Wing suit le même principe avec cinq cases et cinq chiffres, et un UVWXYZ-Wing avec six.
lesson-wxyz-wing-tip =
    Quand trois cases ont un chiffre de trop pour former un triplet nu, cherchez autour d’elles une case qui n’a que
    deux candidats, tous deux parmi ces quatre chiffres.

lesson-sue-de-coq-title = Sue de Coq
lesson-sue-de-coq-summary = Un bloc et une rangée se partagent les chiffres de leur croisement.
lesson-sue-de-coq-idea =
    Là où un bloc croise une rangée, prenez deux ou trois cases qui ont au moins deux candidats de plus qu’il n’y a de
    cases. Ajoutez une ou plusieurs cases du reste de la rangée, et une ou plusieurs du reste du bloc. Celles de la
    rangée ne doivent avoir aucun chiffre en commun avec celles du bloc.

    Si cela fait autant de cases que de chiffres, tous les chiffres servent, puisque aucun ne peut y figurer deux fois.
    Éliminez du reste de la rangée les chiffres des cases de la rangée, et du reste du bloc ceux des cases du bloc. Un
    chiffre qui ne figure qu’au croisement peut être éliminé des deux.
lesson-sue-de-coq-tip =
    Trouvez une case à deux candidats dans une rangée, et une case qui en a deux autres dans un bloc que cette rangée
    traverse. Regardez si le croisement est surtout fait de ces quatre chiffres. S’il a un chiffre de trop, ajoutez une
    case qui le contient.

lesson-als-xz-title = Ensembles presque verrouillés
lesson-als-xz-summary = Des groupes de cases qui ont un chiffre de trop agissent de concert.
lesson-als-xz-idea =
    Un ensemble presque verrouillé, ou ALS (Almost Locked Set), réunit des cases d’une même zone qui ont un candidat de
    plus qu’il n’y a de cases. S’il perd un chiffre, il lui faut tous les autres. Le plus petit est une case à deux
    candidats.

    Dans un ALS-XZ, deux de ces ensembles ont chacun X et Z, et tous les X de l’un voient tous les X de l’autre. Un
    ensemble au plus peut contenir X, donc l’un au moins a besoin de Z. Éliminez Z de toute case qui voit toutes les
    places de Z dans les deux.

    Un ALS-XY-Wing est un XY-Wing où chaque case est remplacée par un ensemble. L’exclusion de paire alignée et
    l’exclusion de triplet aligné prennent le problème par l’autre bout : énumérez les façons de remplir deux ou trois
    cases, écartez celles qui laisseraient une autre case sans candidat, et éliminez tout candidat qu’aucune n’utilise.
lesson-als-xz-tip =
    Commencez par de petits ensembles, dans deux zones qui se croisent. Trouvez d’abord X : ses places dans les deux
    ensembles doivent toutes être dans une même zone. Essayez ensuite comme Z chacun des autres chiffres qu’ils ont en
    commun.

lesson-alternating-chain-title = Chaînes alternées
lesson-alternating-chain-summary = Mêlez tous les genres de liens dans une même chaîne.
lesson-alternating-chain-idea =
    Une chaîne d’inférences alternées, ou AIC, alterne liens forts et liens faibles, et peut changer de chiffre en
    chemin. Un lien fort unit les deux seules places d’un chiffre dans une zone, ou les deux seuls candidats d’une case.
    Un lien faible unit deux candidats qui ne peuvent pas être vrais ensemble : un même chiffre dans des cases qui se
    voient, ou deux chiffres dans une même case.

    Avec un lien fort à chaque bout, l’une au moins des extrémités est vraie. Éliminez tout candidat qui a un lien
    faible avec les deux extrémités.

    Si les extrémités ont un lien faible entre elles, la chaîne est une boucle continue. Chacun de ses liens faibles a
    alors une extrémité vraie, et peut éliminer des candidats de la même façon.
lesson-alternating-chain-tip =
    Supposez faux un candidat qui a un lien fort, et suivez le fil : faux, vrai, faux, vrai. À chaque candidat vrai,
    demandez-vous si lui et votre candidat de départ excluent quelque chose en commun.

lesson-cell-forcing-chain-title = Chaînes forcées
lesson-cell-forcing-chain-summary = Essayez tous les cas, et gardez ce sur quoi ils s’accordent.
lesson-cell-forcing-chain-idea =
    L’un des candidats d’une case est forcément vrai. Supposez-les tour à tour, et suivez ce que chacun impose. Ce qui
    en découle dans tous les cas est certain : c’est une chaîne forcée par case. Une chaîne forcée par zone fait de même
    avec les places d’un chiffre dans une zone.

    Une hypothèse peut aussi se contredire elle-même. Le Nishio suppose un candidat et ne suit que ce chiffre, jusqu’à
    ce qu’une zone n’ait plus de place pour lui. Une chaîne forcée dynamique suit tous les chiffres, et s’appuie sur
    tout ce qu’elle a trouvé en chemin.

    Quelques grilles résistent même à cela. L’indice trouve alors un chiffre par une recherche, c’est-à-dire par essais
    et erreurs, et il le dit.
lesson-cell-forcing-chain-tip =
    Gardez cela pour la fin. Choisissez une case qui a peu de candidats, dont chacun impose aussitôt quelque chose, et
    donnez à chaque cas sa propre couleur.

lesson-killer-title = Killer
lesson-killer-summary = Chaque cage en pointillé doit atteindre sa somme.
lesson-killer-idea =
    Les règles habituelles s’appliquent, et la grille est découpée en cages en pointillé. Les chiffres d’une cage ont
    pour somme le petit nombre inscrit dans son coin, et aucun chiffre ne se répète dans une cage.

    Une somme très petite ou très grande a peu de combinaisons. Deux cases qui font 3 valent 1 et 2, et deux qui font 17
    valent 8 et 9. Trois cases qui font 7 valent 1, 2 et 4. La case restante d’une cage se trouve par soustraction.

    Un chiffre présent dans toutes les combinaisons d’une cage est un chiffre obligatoire, et doit y trouver une place.
    Et l’on élimine un candidat si ceux des autres cases ne peuvent pas faire la somme exacte avec lui.

    Chaque zone d’une grille 9×9 totalise 45. Si des cages entières couvrent toute une zone sauf une case, cette case
    fait la différence. Si elles couvrent la zone et une case de plus, cette case est l’excédent. On parle de cases
    intérieures et extérieures (innies et outies).
lesson-killer-tip =
    Commencez par les plus petites cages et les sommes les plus extrêmes. Sélectionnez une cage, et le jeu affiche ses
    combinaisons.

lesson-jigsaw-title = Irrégulier
lesson-jigsaw-summary = Des régions irrégulières remplacent les blocs.
lesson-jigsaw-idea =
    Chaque ligne, chaque colonne et chaque région bordée d’un trait épais contient chaque chiffre une fois. Il n’y a pas
    de blocs. Les régions sont des zones : singletons, pointage et paires y fonctionnent comme d’habitude.

    Comparez quelques lignes, ou colonnes, voisines avec le même nombre de régions qui les couvrent presque. Les unes et
    les autres contiennent les mêmes chiffres. Les cases des régions qui débordent contiennent donc les mêmes chiffres
    que les cases des lignes restées à découvert. C’est la loi des restes.
lesson-jigsaw-tip =
    Cherchez une région qui s’étend surtout le long d’une rangée. Un chiffre placé ailleurs sur cette rangée exclut d’un
    coup la plus grande partie de la région.

lesson-diagonal-title = Diagonal
lesson-diagonal-summary = Les deux grandes diagonales contiennent chaque chiffre une fois.
lesson-diagonal-idea =
    Les règles habituelles s’appliquent, et chacune des deux diagonales marquées contient elle aussi chaque chiffre une
    fois.

    Une diagonale est une zone de plus. Un chiffre qui s’y trouve en exclut tout le reste, et un chiffre qui n’y a plus
    qu’une place est un singleton caché. Dans une grille 9×9, la case centrale est sur les deux diagonales : elle voit
    donc plus de cases que toute autre.
lesson-diagonal-tip =
    Commencez par le bloc central et les blocs des coins. Si les places d’un chiffre dans un bloc sont toutes sur une
    diagonale, elles pointent le long de celle-ci.

lesson-windoku-title = Windoku
lesson-windoku-summary = Quatre fenêtres grisées sont des blocs supplémentaires.
lesson-windoku-idea =
    Les règles habituelles s’appliquent, et chacune des quatre fenêtres grisées de 3×3 contient elle aussi chaque
    chiffre une fois.

    Une fenêtre est une zone de plus, que les indices appellent région supplémentaire, et elle chevauche quatre blocs.
    Cherchez-y les singletons cachés comme dans un bloc. Un chiffre placé dans une fenêtre exclut aussi les cases de
    cette fenêtre qui sont dans les trois autres blocs.
lesson-windoku-tip =
    Pour chaque chiffre, balayez les quatre fenêtres après les neuf blocs. Une case d’une fenêtre voit plus de cases que
    les autres : cherchez-y aussi un singleton nu.

lesson-anti-knight-title = Anti-cavalier
lesson-anti-knight-summary = Deux chiffres égaux ne sont jamais à un saut de cavalier.
lesson-anti-knight-idea =
    Les règles habituelles s’appliquent, et deux cases séparées par un saut de cavalier, comme aux échecs, ne peuvent
    pas contenir le même chiffre. Un cavalier avance de deux cases le long d’une ligne ou d’une colonne, puis d’une case
    sur le côté.

    Une case voit ainsi jusqu’à huit cases par un saut de cavalier, et aucun dessin ne vous le rappelle. Quand il reste
    deux ou trois places à un chiffre dans une zone, regardez si un saut de cavalier depuis ce même chiffre en exclut une.
lesson-anti-knight-tip =
    Un chiffre au bord de son bloc atteint le bloc voisin. Après en avoir placé un, faites le tour de tous ses sauts de
    cavalier.

lesson-odd-even-title = Pair-impair
lesson-odd-even-summary = Les cercles sont impairs, et les carrés sont pairs.
lesson-odd-even-idea =
    Les règles habituelles s’appliquent. Un cercle gris marque une case qui contient un chiffre impair, et un carré gris
    une case qui contient un chiffre pair. Une case sans symbole peut contenir l’un ou l’autre.

    Quand vous cherchez la place d’un chiffre impair, sautez les carrés ; pour un chiffre pair, sautez les cercles. Un
    carré ne peut valoir que 2, 4, 6 ou 8 : s’il voit trois de ces chiffres, c’est un singleton nu.
lesson-odd-even-tip =
    Commencez par les carrés, car les chiffres pairs sont moins nombreux. Une fois les quatre chiffres pairs d’une zone
    placés ou réservés à ses carrés, toutes ses autres cases sont impaires.

lesson-thermo-title = Thermo
lesson-thermo-summary = Les chiffres croissent depuis le bulbe de chaque thermomètre.
lesson-thermo-idea =
    Les règles habituelles s’appliquent. Le long d’un thermomètre, en partant du bulbe rond, chaque chiffre est plus
    grand que le précédent. L’écart peut être supérieur à 1.

    Comptez en montant depuis le bulbe pour trouver le minimum de chaque case, et en descendant depuis la pointe pour
    son maximum. Sur un thermomètre de sept cases, le bulbe vaut au plus 3 et la pointe au moins 7. Un chiffre placé en
    chemin resserre les deux côtés : entre un 4 et un 6, il ne peut y avoir qu’un 5.
lesson-thermo-tip =
    Commencez par les thermomètres les plus longs. Demandez-vous où peuvent aller le 1 et le 9 d’une zone : sur un
    thermomètre, un 1 ne va que dans le bulbe, et un 9 qu’à la pointe.

lesson-arrow-title = Flèches
lesson-arrow-summary = La somme des chiffres d’une flèche est dans son cercle.
lesson-arrow-idea =
    Les règles habituelles s’appliquent. Les chiffres le long d’une flèche ont pour somme le chiffre de son cercle. Ils
    peuvent se répéter, si leurs cases ne se voient pas.

    Regardez les bornes de la somme. Le cercle vaut au plus 9, ce qui oblige les chiffres de la flèche à rester petits.
    Trois cases qui se voient toutes font au moins 1 + 2 + 3 : leur cercle vaut donc 6 ou plus, et aucune d’elles ne
    dépasse 6. Quand il ne reste qu’une case vide entre une flèche et son cercle, une addition ou une soustraction
    suffit à la remplir.
lesson-arrow-tip =
    Calculez la plus petite somme possible de chaque flèche. Placez ensuite les grands chiffres : une flèche de deux
    cases ou plus n’a pas de 9 sur son tracé, ni de 1 dans son cercle.

lesson-kropki-title = Kropki
lesson-kropki-summary = Point blanc : un d’écart. Point noir : le double.
lesson-kropki-idea =
    Les règles habituelles s’appliquent. Deux chiffres reliés par un point blanc diffèrent de 1. De deux chiffres reliés
    par un point noir, l’un est le double de l’autre. Dans les grilles créées ici, les points possibles ne sont pas tous
    indiqués : un bord sans point ne vous apprend donc rien.

    Un point noir relie 1 et 2, 2 et 4, 3 et 6, ou 4 et 8 : il ne touche donc jamais un 5, un 7 ou un 9. Un chiffre a au
    plus deux partenaires de l’autre côté d’un point. Avec un point blanc, un 1 appelle un 2, et un 9 appelle un 8.
lesson-kropki-tip =
    Commencez par les points qui touchent un chiffre. Cherchez ensuite trois cases d’une même zone reliées par deux
    points noirs : elles valent 1, 2 et 4, ou 2, 4 et 8.

lesson-xv-title = XV
lesson-xv-summary = Un X fait 10, et un V fait 5.
lesson-xv-idea =
    Les règles habituelles s’appliquent. Deux chiffres reliés par un X totalisent 10, et deux chiffres reliés par un V
    totalisent 5. Dans les grilles créées ici, tous les X et V sont indiqués : deux cases séparées par un bord sans
    symbole ne font donc ni 10 ni 5.

    Un V relie 1 et 4, ou 2 et 3. Un X relie 1 et 9, 2 et 8, 3 et 7, ou 4 et 6. Un chiffre d’un côté du symbole vous
    donne donc l’autre, et un 5 ne touche jamais de symbole.
lesson-xv-tip =
    Placez d’abord les partenaires des chiffres de départ. Servez-vous ensuite des bords sans symbole : à côté d’un 3,
    sans X ni V, il n’y a ni 2 ni 7.

lesson-whispers-title = Murmures allemands
lesson-whispers-summary = Sur un tracé vert, deux voisins diffèrent d’au moins 5.
lesson-whispers-idea =
    Les règles habituelles s’appliquent. Dans une grille 9×9, deux chiffres qui se suivent sur une ligne de murmures,
    tracée en vert, diffèrent d’au moins 5. Dans une grille plus petite, l’écart est moindre, et ses règles le précisent.

    Aucun chiffre n’est aussi éloigné de 5, qui n’est donc jamais sur un tracé. Les autres sont petits, de 1 à 4, ou
    grands, de 6 à 9, et grands et petits alternent le long d’un tracé. Un 4 ne peut côtoyer qu’un 9, et un 6 qu’un 1.
lesson-whispers-tip =
    Un seul chiffre vous dit, pour tout son tracé, où vont les petits et où vont les grands : coloriez ces cases. Un 4
    ou un 6 ne peut pas se trouver entre deux cases qui se voient.

lesson-renban-title = Renban
lesson-renban-summary = Un tracé violet contient une suite de chiffres, dans n’importe quel ordre.
lesson-renban-idea =
    Les règles habituelles s’appliquent. Une ligne renban, tracée en violet, contient des chiffres consécutifs dans
    n’importe quel ordre, sans répétition. Sur un tracé de quatre cases, on pourrait lire 5, 3, 6, 4.

    Un chiffre retient les autres près de lui : sur un tracé de trois cases, ils s’en écartent de 2 au plus. Un 1 ou un
    9 détermine toute la suite. Et si un tracé contient deux chiffres qui ne se suivent pas, il doit contenir tous ceux
    qui les séparent.
lesson-renban-tip =
    Énumérez les suites possibles d’un tracé, et regardez quels chiffres figurent dans toutes. Un tracé de cinq cases ou
    plus contient toujours un 5.

lesson-sandwich-title = Sandwich
lesson-sandwich-summary = Un nombre donne la somme des chiffres entre le 1 et le 9.
lesson-sandwich-idea =
    Les règles habituelles s’appliquent. Un nombre hors de la grille est la somme des chiffres situés entre le 1 et le 9
    dans cette ligne ou cette colonne. Le 1 et le 9 sont les tranches de pain : ils viennent dans n’importe quel ordre,
    et ne comptent pas. Dans une grille plus petite, le plus grand chiffre remplace le 9.

    Une somme vous dit à quelle distance les tranches peuvent être. Avec 0, elles sont côte à côte, et avec 2, 3 ou 4,
    une seule case les sépare. Avec 35, elles sont aux deux bouts. Quand il reste peu de cas possibles pour une
    contrainte, énumérez-les : un candidat qui ne figure dans aucun est éliminé.
lesson-sandwich-tip =
    Trouvez d’abord les tranches, en partant des plus grandes sommes et des rangées qui ont déjà un 1 ou un 9. Coloriez
    les cases qui ne peuvent valoir ni l’un ni l’autre.
