title = Saisir un code
label = Code ou lien
help = Le code d’une course, un code de « Continuer sur un autre appareil », ou une invitation.
go = Continuer
wrong-length = Le code d’une course a 6 lettres et chiffres, et celui d’un appareil en a 8. Regardez-le bien.
look-alike =
    Le code d’une course ne contient jamais de 0, de O, de 1 ni de I. Regardez-le bien : est-ce un Q, un D, un L ou un J ?
other-script =
    Un code ne contient que des lettres de A à Z et des chiffres. Votre clavier est-il réglé sur une autre langue ?
unknown = Aucune course ouverte n’a ce code. Vérifiez chaque lettre, puis réessayez.
too-many = Trop de mauvais codes ont été essayés. Attendez une minute et réessayez, ou utilisez le lien ou le code QR.
