first = Deine erste Zeit in „{ $grade }“: Die gilt es zu schlagen.
new-best = Neue Bestzeit, { $gain } schneller!
narrow-best = Neue Bestzeit, um weniger als eine Sekunde!
tied = So schnell wie deine Bestzeit.
behind = { $loss } hinter deiner Bestzeit von { $best } in „{ $grade }“.
untimed = Die Zeit dieses Spiels zählt nicht. Deine Bestzeit ist { $best }.
needed = Nötig dafür
hinted = Tipp
