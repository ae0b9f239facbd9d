first = Votre premier temps en { $grade } : à vous de le battre.
new-best = Record battu de { $gain } !
narrow-best = Record battu, de moins d’une seconde !
tied = Record égalé.
behind = À { $loss } de votre record en { $grade }, qui est de { $best }.
untimed = Cette partie n’établit pas de temps. Votre record est de { $best }.
needed = Il fallait
hinted = indice
