technique =
    { $technique ->
        [mistake] Erro
        [full_house] Última célula livre
        [hidden_single] Único oculto
        [direct_pointing] Apontamento direto
        [direct_claiming] Reivindicação direta
        [direct_hidden_pair] Par oculto direto
        [naked_single] Único nu
        [direct_hidden_triple] Trio oculto direto
        [pointing] Apontamento
        [claiming] Reivindicação
        [naked_pair] Par nu
        [x_wing] X-Wing
        [hidden_pair] Par oculto
        [naked_triple] Trio nu
        [swordfish] Swordfish
        [hidden_triple] Trio oculto
        [skyscraper] Arranha-céu
        [two_string_kite] Pipa de dois fios
        [turbot_fish] Turbot Fish
        [finned_x_wing] X-Wing com barbatana
        [empty_rectangle] Retângulo vazio
        [xy_wing] XY-Wing
        [xyz_wing] XYZ-Wing
        [unique_rectangle] Retângulo único
        [unique_loop] Ciclo único
        [naked_quad] Quarteto nu
        [jellyfish] Jellyfish
        [hidden_quad] Quarteto oculto
        [wxyz_wing] WXYZ-Wing
        [bivalue_universal_grave] Túmulo universal bivalor (BUG)
        [vwxyz_wing] VWXYZ-Wing
        [aligned_pair_exclusion] Exclusão por par alinhado
        [uvwxyz_wing] UVWXYZ-Wing
        [x_chain] Cadeia X
        [x_cycle] Ciclo X
        [remote_pair] Par remoto
        [w_wing] W-Wing
        [xy_chain] Cadeia XY
        [xy_cycle] Ciclo XY
        [alternating_chain] Cadeia de inferência alternada
        [continuous_loop] Ciclo contínuo
        [aligned_triple_exclusion] Exclusão por trio alinhado
        [nishio] Nishio
        [cell_forcing_chain] Cadeia forçada de célula
        [house_forcing_chain] Cadeia forçada de unidade
        [dynamic_forcing_chain] Cadeia forçada dinâmica
        [common_peers] Vizinhas em comum
        [last_cell] Última célula da soma
        [partners] Parceiros
        [least_and_most] Mínimo e máximo
        [highs_and_lows] Altos e baixos
        [combinations] Combinações
        [sum_range] Limites de uma soma
        [exact_sum] Soma exata
        [required_digit] Dígito obrigatório
        [innies_and_outies] Internas e externas
        [leftovers] Sobras
        [crusts] Pães do sanduíche
        [clue_cases] Formas de cumprir uma pista
        [finned_swordfish] Swordfish com barbatana
        [finned_jellyfish] Jellyfish com barbatana
        [simple_colouring] Coloração simples
        [hidden_rectangle] Retângulo oculto
        [avoidable_rectangle] Retângulo evitável
        [sue_de_coq] Sue de Coq
        [als_xz] ALS-XZ
        [als_xy_wing] ALS-XY-Wing
       *[search] Busca
    }
typed-technique = { technique }, tipo { $number }
grouped-technique =
    { $technique ->
        [turbot_fish] Turbot Fish com grupos
        [two_string_kite] Pipa de dois fios com grupos
       *[other] { technique } com grupos
    }
