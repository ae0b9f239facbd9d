### The words of "Enter a code". Children read these.

title = Enter a code
label = Code or link
help = The code of a race, a code from “Continue on another device”, or any invitation.
go = Continue
wrong-length = A race’s code has 6 letters and digits, and a device’s has 8. Look at it again.
look-alike = A race’s code never has 0, O, 1 or I in it. Look at it again: is it a Q, a D, an L or a J?
other-script = A code has only the letters A to Z, and digits. Is your keyboard set to another language?
unknown = No open race has this code. Check each letter, and try again.
too-many = Too many wrong codes were tried. Wait a minute and try again, or use the link or the QR code.
