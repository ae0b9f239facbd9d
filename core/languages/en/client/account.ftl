### The words for linking devices and signing in.

pairing = Continue on another device
scan = On your other device, scan the square, or type this under “Enter a code”.
expires-in = Works once, and runs out in { $time }. Whoever uses it plays as you, so keep it to your own devices.
expired = That code has run out.
new-code = Get a new code
linked = Your other device is linked. Your games now follow you on both.
done = Done

pair-title = Link this device?
pair-detail = This device will play as the person whom the code was made for, with the same games and settings.
pair-warning =
    This is for your own devices only. Unless you made this link, or asked whoever runs this site for it, do not go on:
    ask for an invitation instead.
pair-merge = If you have games here already, you will be asked whether to merge them. A merge cannot be undone.
pair-action = Link this device
paired = This device is linked.
bad-code =
    .title = This code does not work
    .detail =
        It may be mistyped, used already, or too old. Get a new one on your other device, or from whoever runs this
        site.

signed-out-title = This device is signed out
recover = Get my games back
sign-in-detail = If you saved a recovery key, open its file, or paste or type the key.
no-key =
    No key? On a device that still has your games, choose “Continue on another device” to get a code. Whoever runs this
    server can give you one too.
open-key-file = Open my key file
no-key-in-file = There is no key in that file. Look for one that is called “{ $name }”.
key-file-name = Ninefold recovery key.txt
code-or-key = Code or key
sign-in = Sign in
signed-in = You are signed in.
bad-key = That key does not work. It may be mistyped or removed.
read-only-key = That key is read-only, for scripts. It cannot sign you in.
afresh = Carry on as a new player
afresh-detail =
    { $moves ->
        [0] Your games stay with the old player, and you can still sign in later.
        [one] Your games stay with the old player. This device keeps the { $moves } unsaved move, in case you sign in later.
       *[other] Your games stay with the old player. This device keeps the { $moves } unsaved moves, in case you sign in later.
    }

merge-title = You have games here already
merge = Merge them
merge-detail = If you merge them, the games and devices of both become one player’s. This cannot be undone.
leave-behind = Leave them behind
leave-behind-detail = If you leave them behind, only another linked device or a key can open them again.
