cell = r{ $row }c{ $column }
houses =
    { $kind ->
        [row] { $numbers-as-dots }行目
        [column] { $numbers-as-dots }列目
        [box] ブロック{ $numbers-as-dots }
        [region] エリア{ $numbers-as-dots }
       *[disjoint_groups] 同位置グループ{ $numbers-as-dots }
    }

clue =
    { $kind ->
        [rising_diagonal] 右上がりの対角線
        [falling_diagonal] 右下がりの対角線
        [disjoint_groups] 同位置グループのルール
        [extra_region] { $first }の追加エリア
        [anti_knight] アンチナイトのルール
        [anti_king] アンチキングのルール
        [odd] { $first }の奇数マーク
        [even] { $first }の偶数マーク
        [candidates] { $first }の数字リスト
        [maximum] { $first }の最大マス
        [minimum] { $first }の最小マス
        [clone] { $first }のクローン
        [quadruple] { $first }と{ $last }の間のクアドラプル
        [difference] { $first }と{ $last }の間の白丸
        [ratio] { $first }と{ $last }の間の黒丸
        [xv] { $first }と{ $last }の間の{ $value ->
            [5] V
            [10] X
           *[other] 合計マーク
        }
        [nonconsecutive] 非連続のルール
        [negative_ratio] 黒丸をすべて表示するルール
        [negative_xv] XとVをすべて表示するルール
        [cage] { $first }のケージ
        [arrow] { $first }から伸びる矢印
        [double_arrow] { $first }から{ $last }までのダブルアロー
        [region_sum] { $first }から{ $last }までの等和ライン
        [zipper] { $first }から{ $last }までのジッパーライン
        [thermometer] { $first }から{ $last }までの温度計
        [slow_thermometer] { $first }から{ $last }までのスロー温度計
        [palindrome] { $first }から{ $last }までの回文ライン
        [whisper] { $first }から{ $last }までのウィスパーライン
        [renban] { $first }から{ $last }までの連番ライン
        [nabner] { $first }から{ $last }までのナブナーライン
        [between] { $first }から{ $last }までのビトウィーンライン
        [lockout] { $first }から{ $last }までのロックアウトライン
        [entropic] { $first }から{ $last }までのエントロピーライン
        [modular] { $first }から{ $last }までのモジュラーライン
        [little_killer] { $first }から始まるリトルキラーの斜め列
        [sandwich] { $line }のサンドイッチ
        [x_sum] { $line }の{ $first }側のXサム
        [skyscraper] { $line }の{ $first }側のビルディング
        [column_indexer] 列インデックスのルール
        [row_indexer] 行インデックスのルール
        [box_indexer] ブロックインデックスのルール
       *[other] { $first ->
            [nowhere] 特殊ルール
           *[other] { $first }の手がかり
        }
    }

bond =
    { $clue-kind ->
        [anti_knight] ナイトの動きで届く位置
        [anti_king] キングの動きで届く位置
        [disjoint_groups] 共通の同位置グループ内
        [cage] 同じケージ内
        [extra_region] 同じ追加エリア内
       *[other] { $clue }上
    }
