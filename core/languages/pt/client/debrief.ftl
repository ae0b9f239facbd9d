first = Seu primeiro tempo no { $grade }: a marca a bater.
new-best = Novo recorde, por { $gain }!
narrow-best = Novo recorde, por menos de um segundo!
tied = Você igualou o seu recorde.
behind = { $loss } acima do seu recorde no { $grade }, de { $best }.
untimed = Este jogo não conta tempo. Seu recorde é { $best }.
needed = Técnicas exigidas
hinted = dica
