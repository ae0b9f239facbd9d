### The words of a server that lets in only those who are invited. Children read these.

title = Sudoku, by invitation
detail = Type the code that you were given, or open the link that you were sent.
no-code = No code? Ask whoever runs this site, or someone who plays here.
needed = You need an invitation to play here.
needed-afresh = A new player needs an invitation here. Open its link, or choose “Enter a code” on the home page.
spent = This invitation lets nobody new in any more. Ask for a new link.
perhaps-removed = If whoever runs this site has removed you, signing in cannot work. Ask them for a new invitation.

invited = You are invited to play Sudoku
what-happens = There is no password. This device keeps you signed in, and those you play with see your name.
accept = Start playing
already-in = You are a player here already.
withdrawn =
    .title = This invitation lets nobody new in
    .detail = Whoever runs this site has withdrawn it. Ask for a new code or link.
bad-link =
    .title = This invitation does not work
    .detail = It may be mistyped, used up or out of date. Ask for a new link.
