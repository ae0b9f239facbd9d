title = Sudoku, con invitación
detail = Escribe el código que te dieron o abre el enlace que te enviaron.
no-code = ¿No tienes código? Pídeselo a quien administra este sitio o a alguien que juegue aquí.
needed = Necesitas una invitación para jugar aquí.
needed-afresh = Aquí, un jugador nuevo necesita una invitación. Abre su enlace o elige «Usar un código» en la página de inicio.
spent = Esta invitación ya no admite a nadie más. Pide un enlace nuevo.
perhaps-removed =
    Si quien administra este sitio te ha expulsado, no podrás iniciar sesión.
    Pídele una invitación nueva.

invited = Te invitan a jugar al sudoku
what-happens = No hay contraseña. Este dispositivo mantiene tu sesión abierta, y quienes jueguen contigo verán tu nombre.
accept = Empezar a jugar
already-in = Ya juegas aquí.
withdrawn =
    .title = Esta invitación ya no admite a nadie
    .detail = Quien administra este sitio la ha retirado. Pide un código o un enlace nuevo.
bad-link =
    .title = Esta invitación no funciona
    .detail = Puede que esté mal escrita, agotada o vencida. Pide un enlace nuevo.
