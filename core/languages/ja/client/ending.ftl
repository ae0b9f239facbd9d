solved = クリア！
solved-together = みんなでクリア！
hints = ヒント
next = 次のゲーム
unsaved = まだ保存されていないため、この数値は暫定です。
race-penalty = 順位表では、このタイムにミスの分が加算されます。
race-unsaved = まだ保存されていません。入力がサーバーに届くまで、レースの計時は続きます。
race-clock = この端末では{ $time }でゴールしましたが、レースではサーバーに届いた時点が基準になります。
