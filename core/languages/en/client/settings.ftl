### The words of the settings page and dialog.

title = Settings
lead = They follow you to every linked device.
all-settings = Name, devices and keys

preferences = Playing
language = Language
theme = Theme
themes =
    .system = Automatic
    .light = Light
    .dark = Dark
show-timer =
    .label = Timer
    .detail = The clock runs either way
show-mistakes =
    .label = Mistake counter
    .detail = Counts every wrong digit
show-wrong =
    .label = Wrong digits
    .detail = Mark a digit that is not the solution’s
show-conflicts =
    .label = Conflicts
    .detail = Mark a digit that repeats, or breaks another rule
show-candidates =
    .label = Automatic candidates
    .detail = Show what each cell can hold, in place of notes
clean =
    .label = Clean notes
    .detail = A new digit leaves the notes of the cells that see it
digit-first =
    .label = Digit first
    .detail = Pick a digit, then tap its cells
offer-singles =
    .label = Offer to finish
    .detail = When only singles are left. It counts as a hint
mute-teammates =
    .label = Mute teammates
    .detail = A screen reader does not announce their moves

name = Name
name-detail = People you play with see it. Everyone does if you show your daily times.
save = Save
name-saved = Name saved.

devices = Devices and keys
no-devices = Nothing is stored about you until you start a game.
sign-in-for-devices = Sign in again to see them.
unnamed-device = Device
this-device = This device
# $when is as "5 minutes ago", or a date.
about-device =
    .browser = Browser · last used { $when }
    .key = Key · last used { $when }
    .read-only = Read-only key · last used { $when }
remove = Remove
remove-named = Remove { $label }
remove-title = Remove { $label }?
remove-detail =
    .browser = It loses access to your games at once.
    .key =
        The key stops working at once. A browser that was signed in with it has a row of its own, and stays signed in.
    .read-only = The key stops working at once.
link = Continue on another device

new-key = Make a key
key-detail = A key lets a script of your own play as you.
read-only =
    .label = Read-only key
    .detail = It can see your games, and change nothing
key-label = What the key is for
key-placeholder = My script
key-title = Your new key
key = Key
key-once = Copy it now: it is shown only this once. Whoever has it can play as you.
read-only-key-once = Copy it now: it is shown only this once. Whoever has it can see all your games and results.
key-example = In a script:
reference = API reference

your-key = Your key

data = Your data
data-detail = The server keeps your name, settings, devices, games, races, results and practice, and nothing else.
download = Download my data
downloading =
    { $megabytes ->
        [0] Gathering your data…
       *[other] Gathering your data… { $megabytes } MB so far.
    }
downloaded = Look for “{ $name }” in your downloads.
download-cut = The download broke off, so no file was saved. Try again.
download-damaged = Some of your data is damaged on the server. The file has all the rest, and names what is missing.
download-lacks =
    { $moves ->
        [one] It lacks the { $moves } move that this device could not send.
       *[other] It lacks the { $moves } moves that this device could not send.
    }
sign-out = Sign out
sign-out-title = Sign out?
sign-out-detail = You will need a key or another linked device to get your games back.
sign-out-loses =
    { $moves ->
        [one] This device holds { $moves } move that the server does not have, and signing out throws that work away.
       *[other] This device holds { $moves } moves that the server does not have, and signing out throws that work away.
    }
sign-out-anyway = Sign out anyway
erase = Delete my data
erase-title = Delete all your data?
erase-detail =
    Your games, statistics, devices and keys are deleted for good. A board that others play on passes to them.
erase-action = Delete everything
