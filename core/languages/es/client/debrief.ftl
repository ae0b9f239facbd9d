first = Tu primer tiempo en { $grade }: ahora toca superarlo.
new-best = ¡Nuevo récord, por { $gain }!
narrow-best = ¡Nuevo récord, por menos de un segundo!
tied = Has igualado tu récord.
behind = A { $loss } de tu récord en { $grade }, que es { $best }.
untimed = Esta partida no marca tiempo. Tu récord es { $best }.
needed = Hizo falta
hinted = pista
