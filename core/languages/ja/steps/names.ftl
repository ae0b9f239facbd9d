technique =
    { $technique ->
        [mistake] ミス
        [full_house] フルハウス
        [hidden_single] 隠れシングル
        [direct_pointing] 直接ポインティング
        [direct_claiming] 直接クレーミング
        [direct_hidden_pair] 直接隠れ二国同盟
        [naked_single] ネイキッドシングル
        [direct_hidden_triple] 直接隠れ三国同盟
        [pointing] ポインティング
        [claiming] クレーミング
        [naked_pair] 二国同盟
        [x_wing] X-Wing
        [hidden_pair] 隠れ二国同盟
        [naked_triple] 三国同盟
        [swordfish] ソードフィッシュ
        [hidden_triple] 隠れ三国同盟
        [skyscraper] スカイスクレイパー
        [two_string_kite] ツーストリングカイト
        [turbot_fish] ターボットフィッシュ
        [finned_x_wing] フィン付きX-Wing
        [empty_rectangle] エンプティレクタングル
        [xy_wing] XY-Wing
        [xyz_wing] XYZ-Wing
        [unique_rectangle] ユニークレクタングル
        [unique_loop] ユニークループ
        [naked_quad] 四国同盟
        [jellyfish] ジェリーフィッシュ
        [hidden_quad] 隠れ四国同盟
        [wxyz_wing] WXYZ-Wing
        [bivalue_universal_grave] BUG
        [vwxyz_wing] VWXYZ-Wing
        [aligned_pair_exclusion] アラインドペア除外
        [uvwxyz_wing] UVWXYZ-Wing
        [x_chain] X-Chain
        [x_cycle] X-Cycle
        [remote_pair] リモートペア
        [w_wing] W-Wing
        [xy_chain] XY-Chain
        [xy_cycle] XY-Cycle
        [alternating_chain] 交互推論チェーン
        [continuous_loop] 連続ループ
        [aligned_triple_exclusion] アラインドトリプル除外
        [nishio] ニシオ
        [cell_forcing_chain] マスのフォーシングチェーン
        [house_forcing_chain] ユニットのフォーシングチェーン
        [dynamic_forcing_chain] 動的フォーシングチェーン
        [common_peers] 共通の利き
        [last_cell] 最後の1マス
        [partners] 相手の数字
        [least_and_most] 下限と上限
        [highs_and_lows] 大小の交互
        [combinations] 組み合わせ
        [sum_range] 合計の範囲
        [exact_sum] 合計の一致
        [required_digit] 必須の数字
        [innies_and_outies] イニーとアウティー
        [leftovers] はみ出しの法則
        [crusts] サンドイッチのパン
        [clue_cases] 手がかりの場合分け
        [finned_swordfish] フィン付きソードフィッシュ
        [finned_jellyfish] フィン付きジェリーフィッシュ
        [simple_colouring] シンプルカラーリング
        [hidden_rectangle] 隠れレクタングル
        [avoidable_rectangle] アボイダブルレクタングル
        [sue_de_coq] Sue de Coq
        [als_xz] ALS-XZ
        [als_xy_wing] ALS-XY-Wing
       *[search] 探索
    }
typed-technique = { technique }（タイプ{ $number }）
grouped-technique =
    { $technique ->
        [turbot_fish] グループ化ターボットフィッシュ
        [two_string_kite] グループ化ツーストリングカイト
       *[other] グループ化{ technique }
    }
