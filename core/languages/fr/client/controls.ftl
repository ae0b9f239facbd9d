difficulty = Difficulté
copy = Copier
copy-named = Copier : { $what }
copied = Copié.
copy-by-hand = Ce navigateur a refusé la copie. Le texte est sélectionné : vous pouvez le copier vous-même.
qr = Code QR du lien
your-name = Votre nom

loopback-only =
    Seul cet ordinateur peut joindre le serveur. Pour l’ouvrir à un téléphone du même réseau, relancez-le en ajoutant
    ceci à ses autres options :
localhost = Ce lien appelle cet ordinateur « localhost » : les autres appareils ne peuvent pas le suivre.
use-network-address =
    Sur l’autre appareil, ouvrez l’adresse réseau de cet ordinateur, par exemple http://192.168.1.20:{ $port }, et
    choisissez « Saisir un code ».

play = Lecture
pause = Pause
back = Reculer
forward = Avancer
speed = Vitesse
times = { $factor }×
