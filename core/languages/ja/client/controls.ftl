difficulty = 難易度
copy = コピー
copy-named = コピー：{ $what }
copied = コピーしました。
copy-by-hand = このブラウザではコピーできませんでした。選択してあるので、手動でコピーしてください。
qr = リンクのQRコード
your-name = あなたの名前

loopback-only = このサーバーには、このコンピューターからしか接続できません。同じネットワークのスマートフォンから接続するには、次のフラグを追加して再起動してください：
localhost = このリンクはこのコンピューターを「localhost」として指しているため、ほかの端末からは開けません。
use-network-address = 別の端末で、このコンピューターのネットワークアドレス（例：http://192.168.1.20:{ $port }）を開き、「コードを入力」を選んでください。

play = 再生
pause = 一時停止
back = 戻る
forward = 進む
speed = 速度
times = { $factor }倍
