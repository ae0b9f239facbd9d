### The words for a recovery key: the offer of one, saving it, and its file.

title = Recovery key
why =
    There is no password: your browser remembers you. If it is ever cleared or lost, a recovery key brings your games
    back.
make = Make a recovery key
lost = Lost yours? Make a new one, and remove the old one under “Devices and keys”.

offer-title = Keep your games safe
decline = No, thanks
later = You can make one at any time in Settings.
played-before = Back again?

label = Recovery key
dialog-title = Your recovery key
save-now = Save it now, as it is shown only this once.
save-file = Save it as a file
saved = Look for “{ $name }” in your downloads. Email it to yourself or print it, in case you lose this device.
how-to-use = To use it, go to { $host } and choose “Get my games back”.
secret = Keep it to yourself: whoever has it can play as you.
done = Done

# The lines of the file that a key is saved in.
file =
    .title = Ninefold recovery key
    .title-named = Ninefold recovery key for { $name }
    .when = If Ninefold has forgotten you, or you have a new phone or computer:
    .go = 1. Go to { $address }
    .choose = 2. Choose "Get my games back". It is on the first page, and in Settings.
    .open = 3. Choose "Open my key file" and pick this file, or type in the key above.
    .secret = Keep this to yourself: whoever has the key can play as you.
