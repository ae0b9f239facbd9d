title = Renommer ou retirer
rename = Renommer
rename-named = Renommer { $name }
name = Nom dans cette course
holds = Il vaut pour cette course et ses revanches, et cette personne ne peut pas le changer.
own-name = Lui rendre son nom
save = Enregistrer
remove = Retirer
remove-named = Retirer { $name }
remove-title = Retirer { $name } ?
remove-detail =
    .waiting = Cette personne ne pourra plus rejoindre la course.
    .running =
        Cette personne ne sera pas classée, et ne pourra plus rejoindre la course. Elle garde sa grille, comme une
        partie ordinaire.
    .finished =
        Cette personne quitte définitivement le classement. Elle garde sa grille, mais vous ne pourrez plus en voir le
        replay.
removed = { $name } n’est plus dans la course.
