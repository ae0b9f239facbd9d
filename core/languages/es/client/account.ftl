pairing = Continuar en otro dispositivo
scan = En tu otro dispositivo, escanea el cuadrado o escribe esto en «Usar un código».
expires-in = Sirve una sola vez y vence en { $time }. Quien lo use jugará como tú, así que resérvalo para tus dispositivos.
expired = Ese código ha vencido.
new-code = Obtener otro código
linked = Tu otro dispositivo está vinculado. Ahora tienes tus partidas en los dos.
done = Listo

pair-title = ¿Vincular este dispositivo?
pair-detail = Este dispositivo jugará como la persona para la que se creó el código, con sus mismas partidas y ajustes.
pair-warning =
    Esto es solo para tus propios dispositivos. Si no creaste este enlace ni se lo pediste a quien administra el sitio, no
    sigas: pide una invitación.
pair-merge = Si ya tienes partidas aquí, te preguntaremos si quieres combinarlas. Combinarlas no se puede deshacer.
pair-action = Vincular este dispositivo
paired = Este dispositivo está vinculado.
bad-code =
    .title = Este código no funciona
    .detail =
        Puede que esté mal escrito, que ya se haya usado o que haya vencido. Obtén uno nuevo en tu otro dispositivo o
        pídeselo a quien administra el sitio.

signed-out-title = Este dispositivo tiene la sesión cerrada
recover = Recuperar mis partidas
sign-in-detail = Si guardaste una clave de recuperación, abre su archivo, o pega o escribe la clave.
no-key =
    ¿No tienes clave? En un dispositivo que aún tenga tus partidas, elige «Continuar en otro dispositivo» para obtener un
    código. Quien administra este servidor también puede darte uno.
open-key-file = Abrir mi archivo de clave
no-key-in-file = En ese archivo no hay ninguna clave. Busca uno que se llame «{ $name }».
key-file-name = Clave de recuperación de Ninefold.txt
code-or-key = Código o clave
sign-in = Iniciar sesión
signed-in = Has iniciado sesión.
bad-key = Esa clave no funciona. Puede que esté mal escrita o que se haya eliminado.
read-only-key = Esa clave es de solo lectura, para scripts. No sirve para iniciar sesión.
afresh = Seguir como jugador nuevo
afresh-detail =
    { $moves ->
        [0] Tus partidas se quedan con el jugador anterior, y podrás iniciar sesión más adelante.
        [one] Tus partidas se quedan con el jugador anterior. Este dispositivo conserva { $moves } jugada sin guardar, por si inicias sesión más adelante.
       *[other] Tus partidas se quedan con el jugador anterior. Este dispositivo conserva las { $moves } jugadas sin guardar, por si inicias sesión más adelante.
    }

merge-title = Ya tienes partidas aquí
merge = Combinarlas
merge-detail = Si las combinas, las partidas y los dispositivos de ambos pasan a ser de un solo jugador. No se puede deshacer.
leave-behind = Dejarlas atrás
leave-behind-detail = Si las dejas atrás, solo podrás volver a abrirlas con otro dispositivo vinculado o con una clave.
