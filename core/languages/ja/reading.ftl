read-how = 81マスを1行または9行で書き、空きマスは0かピリオドにしてください
read-long-link = 作者にf-puzzlesの長いリンクをもらうか、問題を手で入力してください
link-advice = リンク全体をコピーし直してください
read-cells = { $cells }マス
read-a-variant = 「{ $variant }」の問題

no-puzzle = 問題が見つかりません。{ read-how }
binary-data = { $line }行目は、表計算ファイル、PDF、画像などのバイナリデータです。マスの内容を貼り付けるか、テキストかCSVで保存してください
past-limit = { $line }行目で上限（{ $limit }）を超えています
puzzle-length = { $line }行目は81マスではなく{ read-cells }です
puzzle-length-of-size = { puzzle-length }。{ $side }×{ $side }の問題のようです
puzzle-length-of-sukaku = { puzzle-length }。初期数字がなく候補だけを示すSukakuのようです
row-length = { $line }行目は9マスではなく{ read-cells }です
grid-length = { $line }行目からの盤面は、81マスではなく{ read-cells }です
row-count = { $line }行目からの盤面は、9行ではなく{ $rows }行です
with-total = { $fault }（全体では81マスではなく{ $total }マス）
not-a-cell = { $line }行目の{ $quote }はマスとして読めません。1〜9を書き、空きマスは0かピリオドにしてください
rounded-by-spreadsheet = { $line }行目の問題は、表計算ソフトで数値として丸められ、数字が失われています。元のファイルを使うか、その列をテキストとして読み込んでください
uneven-spaces = { $line }行目からの盤面は空きマスがスペースで書かれていますが、位置がそろっていません。空きマスは0かピリオドにしてください
doubtful-rows = { $line }行目からの行は数字が矛盾しており、前後にも行が続いています。行の抜けか重複があるかもしれません
unknown-markup = { $line }行目から盤面らしきものがありますが、この形式の{ $markup }は読み取れません。{ read-how }
unknown-grid = { $line }行目から盤面らしきものがありますが、読み取れません。{ read-how }
no-givens = { $line }行目の局面には初期数字がなく、プレイヤーの数字か候補しかありません
lone-mask = { $line }行目にマスのマスクがありますが、対応する盤面がありません
only-nine = { $line }行目は{ $side }×{ $side }の問題です。読み取れるのは9×9だけです
only-classic = { $line }行目は{ read-a-variant }です。読み取れるのはクラシックのナンプレだけです
other-size = { $line }行目は{ $side }×{ $side }の問題です。読み取れるのは4×4から9×9までです
other-form = { $line }行目は{ read-a-variant }ですが、この形式からはルールを読み取れません
random-seed = { $line }行目はSoloの乱数シードで、問題を含んでいません。`#`の代わりに`:`が入ったゲームIDを貼り付けてください
lone-map = { $line }行目にジグソーのエリア図がありますが、直前に初期数字がありません
short-link = { $line }行目は短縮リンクで、ほかのサイトにある問題を指しているだけです。Ninefoldはほかのサイトにアクセスしません。{ read-long-link }
drawing-link = { $line }行目のSudokuPadのリンクには問題の見た目だけが含まれ、ルールは含まれていません。{ read-long-link }
bare-link = { $line }行目のリンクには81マスが含まれていません。リンク先の取得は行いません
link-cut = { $line }行目のリンクは途中で切れています。{ link-advice }
link-damaged = { $line }行目のリンクは途中で切れているか、壊れています。{ link-advice }
more-warnings = ほか{ $count }件

limit-puzzles = この大きさのテキストでは、読めない問題も含めて{ $most }問
limit-other-puzzles = サイズやルールの異なる問題は一度に{ $most }問、そのルールは{ $mib } MiB
limit-nesting = 入れ子は{ $most }階層
limit-rows = 問題の間にタイトルも空行もない場合は{ $most }行
limit-line = 1行につき{ $kib } KiB
limit-unended = 改行なしで{ $mib } MiB
limit-document = JSONやXMLは{ $mib } MiB
limit-preface = 最初の問題の前は{ $most }行
limit-source = 1問のJSONは{ $kib } KiB

not-small = { $line }行目から{ $side }×{ $side }の問題らしきものがありますが、{ $why }
small-unreadable = 問題として読み取れません
small-digit = { $digit }が含まれています
small-not-a-cell = マスとして読めないものが含まれています
small-line-not-a-cell = { $line }行目にマスとして読めないものがあります
small-line-length = { $line }行目が{ $cells }マスになっています
small-rows = 行数が{ $rows }行になっています
small-unsure =
    この{ $cells }マスでは{ $solutions ->
        [none] 解がない
        [many] 解が複数ある
        [unknown] すぐには解が見つからない
       *[unclear] 解が1つに決まらない
    }ため、9×9の一部かもしれません
cell-count = マスの数が{ $due }ではなく{ $cells }です

invalid =
    { $line }行目を{ $format ->
        [jigsaw] ジグソー
        [killer] キラー
        [solo] SoloのゲームID
       *[named] { $format }
    }として読み取れません。{ $why }
parser-says = { $quote }
json-order =
    マスが行ごとではなく、{ $order ->
        [columns] 列
        [boxes] ブロック
       *[blocks] 区画
    }ごとに並んでいます
json-stray-rules = `rules`を含むオブジェクトの形式が正しくないか、ほかの問題の後ろにあって1行に収まっていません
xml-unclosed = 終了タグの前で終わっています
xml-no-data = dataのない<game>があります
xml-no-game = dataを持つ要素が<game>ではありません
xml-backup = dataがvalue|notes|editable|の81回の繰り返しになっていません
killer-length = コロン付きの数が81個ではなく{ $count }個です
jigsaw-no-run = 初期数字が、エリアと同じようなひと続きの{ $cells }マスになっていません
jigsaw-lengths = 初期数字は{ $givens }マス分、エリアは{ $regions }マス分あります
jigsaw-region = { $cell }のエリアが、{ $due }マスではなく{ $cells }マスです
solo-no-size = サイズの指定がありません
solo-ends =
    { $part ->
        [givens] 初期数字
        [regions] エリア
        [cages] ケージ
       *[sums] 合計
    }の前で終わっています
solo-given = 初期数字に{ $number }が含まれています
solo-regions = エリアが{ $side }マスずつになっていません
solo-cage = 合計がないか、複数あるケージがあります
solo-surplus = 余分な部分があります
solo-letter = 不正な位置に{ $quote }があります
solo-number = 大きすぎる数があります
solo-walls = 境界線が{ $size }の盤面に合いません
fpuzzles-empty = 問題が含まれていません
fpuzzles-key-twice = 同じ場所にキー{ $quote }が2つあります。1つにまとめてください
fpuzzles-fog = 霧（Fog of War）の問題には対応していません
fpuzzles-frame = この{ $side }×{ $side }の盤面は、{ $inner }×{ $inner }の問題をエリアのないマスで囲んだもので、この形には対応していません
fpuzzles-grid = 盤面が{ $side }マス×{ $side }行になっていません

bad-rules = { $line }行目に使えないルールがあります。{ $why }
given-misfit = { $cell }の初期数字が{ $size }の盤面に合いません
drawing-off-board = { $size }の盤面から1マスより遠くはみ出した図形があります
rules-limit =
    { $things ->
        [rules] ルールの数
        [cells] 全ルールのマスの数
        [drawings] 図形の数
        [points] 全図形の点の数
        [labels] 全図形の文字数
        [name] タイトルまたは作者名の文字数
        [text] ルール説明の文字数
        [houses] ユニットの数
        [constraints] ペアや合計などの制約の数
       *[cases] 全手がかりの場合の数
    }が上限の{ $most }を超えています

of-puzzle = { $fault }。これはルールかもしれません
of-cell = { $cell }：{ $fault }
of-key = `{ $key }`のルール：{ $fault }
of-drawing = `{ $key }`の図形：{ $fault }
of-region = エリア{ $number }：{ $fault }
of-rule = `{ $type }`型のルール：{ $fault }
fault-at = { $fault }（位置：{ $place }）

fault-no-digit = { $quote }は{ $size }の盤面の数字ではありません
fault-no-cell = { $quote }はマスではありません
fault-no-region = { $quote }はエリアではありません
fault-no-object = オブジェクトのはずの場所に{ $quote }があります
fault-no-number = 値{ $quote }は数ではありません
fault-value = 値は指定できませんが、{ $quote }が指定されています
fault-values = `values`ではなく`value`が指定されています
fault-key = 不明なキー{ $quote }があります
fault-off-board = { $place }は{ $size }の盤面の外です
fault-repeats = 数字の重複が許可されています
fault-lines = ラインではなくマスが指定されています
fault-not-between = 2つのマスの間にありません
fault-not-outside = { $size }の盤面を外側から指していません
fault-shared = { $cell }がほかのものと重なっています
fault-size = マスの数が1〜{ $most }ではなく{ $cells }です
fault-direction = その向きは使えません
fault-empty = マスがありません
fault-joins-itself = 同じマス同士をつないでいます
fault-corner = マスが4つを超えているか、数字がマスより多くなっています
fault-twins = 2つのリストの長さが違います
fault-bulb = 丸の部分は1〜3マスにする必要があります
fault-edge = 盤面の端から始まっていません

remark = { $line }行目：{ $remark }
two-remarks = { $one }。また、{ $other }
remark-names-variant = この問題の前の文章にバラエティの名前がありますが、ここではクラシックのルールだけを適用します
remark-single-digits = この候補付き盤面で数字が1つだけのマスは、すべて初期数字として読み取りました。プレイヤーの数字や、1つだけ残った候補が混じっているかもしれません
remark-solution-of-bad = 隣にある読めない問題の解答か途中の局面とみなし、盤面を1つ省きました
remark-long-list = リストが長いため、初期数字だけを読み取り、途中の局面は読み取りません
remark-full-beside = この盤面はすべて埋まっており、解答かもしれません。理由：{ $fault }
remark-full = この盤面はすべて埋まった解答で、対応する問題は見つかりませんでした
remark-late-map = 初期数字をクラシックの問題として読み取ったあとにエリアが現れたため、両方の結果を返します。2つは同じ行に書いてください
remark-position = 次の盤面は数字が増えているだけなので、プレイヤーの途中の局面とみなしました
remark-mask = この盤面のマスクではどちらが初期数字かわからないため、解が1つになる少ないほうを採用しました
remark-short-row = 項目が9個に満たない行は、足りない分を行末の空きマスとして読み取りました
remark-spaces = スペースを空きマスとして読み取りました
remark-joined = 9マスずつの行になっていない81マスをつなげて読み取りました
remark-deleted = 削除済みの候補は、数字・行・列の形になっていないため省きました
remark-full-stop = 最後のピリオドは文末の記号とみなしました
remark-last-dot = 最後のピリオドはマスとみなしました。文末の記号であれば、マスが1つ足りません
remark-tall-boxes = 横長のブロックでは解が1つに決まらないため、ブロックの高さを{ $height }行とみなしました
remark-drawings = この問題には既知のルールに当てはまらない図形があるため、文章でしか書かれていないルールがあるかもしれません
remark-no-givens = `given`の付いた数字がないため、すべてプレイヤーの数字とみなして省きました
remark-loose-arrow = 矢印の線が丸の外の{ $cell }から始まっていますが、線の最初のマスは合計に含めません

rule-in-words =
    この問題には、文章でしか書かれていないルールがあります。{ $sign ->
        [none] 既知のルールでは解がありません
        [many] 既知のルールでは解が複数あります
        [differs] 既知のルールによる解が、問題に付いている解答と異なります
        [breaks] 問題に付いている解答が、既知のルールに違反しています
       *[stated] 問題にそう明記されています
    }
