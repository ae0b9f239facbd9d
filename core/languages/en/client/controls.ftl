### The words of controls that several pages and dialogs share.

difficulty = Difficulty
copy = Copy
copy-named = Copy: { $what }
copied = Copied.
copy-by-hand = This browser would not copy it. It is selected, so you can copy it yourself.
qr = QR code of the link
your-name = Your name

loopback-only =
    Only this computer can reach the server. To let in a phone on the same network, restart it with this beside its
    other flags:
localhost = This link names this computer “localhost”, which other devices cannot follow.
use-network-address =
    On the other device, open this computer’s network address, such as http://192.168.1.20:{ $port }, and choose “Enter
    a code”.

play = Play
pause = Pause
back = Back
forward = Forward
speed = Speed
times = { $factor }×
