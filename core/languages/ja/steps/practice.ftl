a-technique =
    { $technique ->
        [full_house] フルハウス
        [hidden_single] 隠れシングル
        [naked_single] ネイキッドシングル
        [direct_pointing] ポインティングで決まるシングル
        [direct_claiming] クレーミングで決まるシングル
        [direct_hidden_pair] 隠れ二国同盟で決まるシングル
        [direct_hidden_triple] 隠れ三国同盟で決まるシングル
        [pointing] ポインティング
        [claiming] クレーミング
        [naked_pair] 二国同盟
        [hidden_pair] 隠れ二国同盟
        [naked_triple] 三国同盟
        [hidden_triple] 隠れ三国同盟
        [naked_quad] 四国同盟
        [hidden_quad] 隠れ四国同盟
        [x_wing] X-Wing
        [swordfish] ソードフィッシュ
        [jellyfish] ジェリーフィッシュ
        [finned_x_wing] フィン付きX-Wing
        [finned_swordfish] フィン付きソードフィッシュ
        [finned_jellyfish] フィン付きジェリーフィッシュ
        [skyscraper] スカイスクレイパー
        [two_string_kite] ツーストリングカイト
        [turbot_fish] ターボットフィッシュ
        [empty_rectangle] エンプティレクタングル
        [simple_colouring] シンプルカラーリング
        [xy_wing] XY-Wing
        [xyz_wing] XYZ-Wing
        [w_wing] W-Wing
        [wxyz_wing] WXYZ-Wing
        [vwxyz_wing] VWXYZ-Wing
        [uvwxyz_wing] UVWXYZ-Wing
        [unique_rectangle] ユニークレクタングル
        [unique_loop] ユニークループ
        [hidden_rectangle] 隠れレクタングル
        [avoidable_rectangle] アボイダブルレクタングル
        [bivalue_universal_grave] BUG
        [remote_pair] リモートペア
        [x_chain] X-Chain
        [x_cycle] X-Cycle
        [xy_chain] XY-Chain
        [xy_cycle] XY-Cycle
        [sue_de_coq] Sue de Coq
        [als_xz] ALS-XZ
        [als_xy_wing] ALS-XY-Wing
        [aligned_pair_exclusion] アラインドペア除外
        [aligned_triple_exclusion] アラインドトリプル除外
        [continuous_loop] 連続ループ
       *[alternating_chain] 交互推論チェーン
    }

its-cells =
    { $technique ->
        [x_wing] 4つの角
        [unique_rectangle] 4つの角
        [hidden_rectangle] 4つの角
        [avoidable_rectangle] 4つの角
        [skyscraper] 屋上と土台
        [two_string_kite] 2本の強リンク
        [turbot_fish] 2本の強リンク
        [empty_rectangle] リンクとブロック
        [xy_wing] ピボットとピンサー
        [xyz_wing] ピボットとピンサー
        [w_wing] 同じ候補の2マス
       *[other] パターンのマス
    }

task-place = { a-technique }を見つけて、その数字を入れましょう。
task-pattern = { a-technique }を見つけて、{ its-cells }か、除外できる候補を選びましょう。
task-eliminate = { a-technique }を見つけて、除外できる候補を選びましょう。

right-pattern = これが{ a-technique }です。
right-digit = これが{ a-technique }です。
uncovered-digit = これで{ $cell }の候補は1つになり、{ $digit }に決まります。
right-removal =
    { $count ->
        [0] 除外できる候補は、これで全部です。
       *[other] その候補は除外できます。ほかにも{ $count }個除外できます。
    }

miss-other-pattern = よく見つけましたが、それは{ a-technique }です。
miss-other-way =
    { $places ->
        [yes] 数字は合っていますが、それは{ a-technique }です。
       *[no] 除外はできますが、その根拠は{ a-technique }です。
    }
miss-too-few = 選んだマスはすべてパターンの一部です。あと{ $count }マスあります。
miss-too-many = パターンはそろっていますが、{ $cells }は不要です。
miss-some-cells = 一部のマスは合っていますが、{ $cells }はパターンに含まれません。
miss-no-pattern = それは{ a-technique }ではありません。
miss-no-useful-pattern = それは、候補を除外できる{ a-technique }ではありません。
miss-only-victims = たしかに、そこには除外できる候補があります。その候補か、パターン自体のマスを選びましょう。
miss-kept = { $cell }は{ $digit }に決まるので、その候補は残ります。除外できる候補を選びましょう。
miss-some-candidates = 一部は合っていますが、{ $wrong-as-all }は違います。
miss-in-pattern = { $wrong }はパターンの一部なので残ります。パターンによって除外される候補を選びましょう。
miss-digit = { $cells }には除外できる候補がありますが、別の数字です。
miss-cell = 数字は合っていますが、パターンの効果は{ $wrong-as-all }には届きません。
miss-no-removal = このパターンでは、{ $wrong-as-all }は除外できません。

flaw-size = このパターンは{ $size }マスでできています。
flaw-filled = { $cells }には、すでに数字が入っています。
flaw-no-digit = このパターンには全マスに共通する候補が必要ですが、選んだマスにはありません。
flaw-no-house = このパターンは1つの行・列・ブロックに収まりますが、選んだマスは収まっていません。
flaw-no-crossing = このパターンは、同じブロックにあり、行か列も同じ2〜3マスでできています。
flaw-naked = 選んだマスの候補は合わせて{ $digits }ですが、このパターンではちょうど{ $size }種類でなければなりません。
flaw-hidden = このパターンには、ユニット内でほかに入る場所のない数字が{ $size }つ必要です。しかし、{ $house }では{ $digits }がほかの場所にも入ります。
flaw-fish = このパターンは{ $size }本の行と{ $size }本の列の交点にできますが、選んだマスはそうなっていません。
flaw-rectangle = このパターンの4つの角は、2つの行、2つの列、ちょうど2つのブロックにまたがります。
flaw-links = このパターンには、同じ数字の強リンクが2本必要です。強リンクとは、ユニット内でその数字が入る場所が2つだけの関係です。
flaw-twins = このパターンには、同じ2つの候補だけを持つ2マスが必要です。
flaw-wing = このパターンには、候補が{ $width }つで、ほかの2マスの両方から見えるマスが必要です。ほかの2マスは候補が2つずつで、候補の組はどのマスも異なります。
flaw-other-places = { $house }では、{ $digit }は{ $cells-as-all }にも入ります。
flaw-other-digits = { $cell }には{ $digits-as-all }も入ります。
flaw-not-last = { $cell }は、行・列・ブロックのどれで見ても最後の空きマスではありません。
flaw-seen = { $cell }に{ $digit }は入りません。同じ行・列・ブロックの{ $holder }に{ $digit }があります。
flaw-idle = それは{ a-technique }ですが、除外できる候補がありません。候補を除外できるものを探しましょう。
