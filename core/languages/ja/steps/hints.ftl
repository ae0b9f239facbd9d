wrong-digit-look = { $house }に入力された数字の1つが間違っています。
wrong-digit = { $cell }の{ $digit }は間違いです。消してから先に進みましょう。
struck-truth-look = { $house }で消されている候補を確かめましょう。
struck-truth = { $cell }に入る数字が候補から消されています。戻してから先に進みましょう。
notes-lack = { $cells }のメモに、正解の数字が含まれていません。
many-notes-lack = { $count }マスのメモに、正解の数字が含まれていません。
search-look = ここでは使えるテクニックが見つかりませんでした。次の手順で{ $cell }の答えを示します。
search = ここでは論理的な手順が見つからなかったため、試行錯誤による探索で数字を求めました。{ $cell }は{ $digit }です。
