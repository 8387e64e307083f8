# 对局记录。本局结束前请保密。
record: 1
骰子: "3"

方案: |
  name: white-wolf-king
  game: mafia
  crowd: regulars
  roles:
    werewolf: 3
    white_wolf_king: 1
    seer: 1
    guard: 1
    witch: 1
    knight: 1
    townie: 4
  define:
    werewolf:
      faction: mafia
    white_wolf_king:
      like: white_wolf_king
      faction: mafia
      abilities:
        drag: {do: kill, when: self_destruct}
    seer:
      faction: town
      abilities:
        investigate: {do: inspect}
    guard:
      faction: town
      abilities:
        ward: {do: protect, self: true, repeat: false}
    witch:
      faction: town
      abilities:
        antidote: {do: protect, uses: 1, target: victim}
        poison: {do: kill, uses: 1, unstoppable: true}
    knight:
      like: knight
      faction: town
      abilities:
        duel: {do: kill, when: day, uses: 1, backfires_on: town, works_on: [mafia, rival], ends_day: true}
    townie:
      faction: town
  factions:
    town:
      name: {en: village, zh: 好人阵营}
      wins:
        - {left: [mafia, rival], at_most: 0}
    mafia:
      name: {en: wolves, zh: 狼人阵营}
      wins:
        - {left: plain, at_most: 0}
        - {left: powers, at_most: 0}
    rival:
      wins:
        - parity
  rules:
    first_phase: night
    reveal: none
    skip: allowed
    tie: runoff
    last_words: usual
    sheriff: elected
    self_destruct: allowed
    team_kill: optional
    double_save: dies
    win_check: at_once
    without: []
  table:
    absence: 0%

玩家: |
  1号
  2号
  3号
  4号
  5号
  6号
  7号
  8号
  9号
  10号
  11号
  12号

发牌: |
  1号 身份是骑士
  2号 身份是狼人
  3号 身份是狼人
  4号 身份是女巫
  5号 身份是平民
  6号 身份是预言家
  7号 身份是平民
  8号 身份是平民
  9号 身份是白狼王
  10号 身份是守卫
  11号 身份是平民
  12号 身份是狼人

第1夜: |
  9号 出刀 1号
  4号 不行动
  6号 查验 8号
  10号 守护 10号

  1号 不上警
  2号 不上警
  3号 不上警
  4号 不上警
  5号 不上警
  6号 上警
  7号 不上警
  8号 不上警
  9号 不上警
  10号 不上警
  11号 不上警
  12号 不上警
  1号 跳骑士 阶段结束时

第1日: |
  7号 跳平民
  10号 跳守卫

  2号 投票 7号
  3号 投票 7号
  4号 投票 7号
  5号 投票 7号
  6号 投票 7号
  7号 投票 6号
  8号 投票 7号
  9号 投票 7号
  10号 投票 7号
  11号 投票 7号
  12号 投票 7号

第2夜: |
  2号 出刀 4号
  4号 毒药 8号
  6号 查验 4号
  10号 守护 2号

第2日: |
  6号 跳预言家
  6号 发金水 8号
  6号 发金水 4号
  9号 跳平民
  11号 跳平民
  12号 跳女巫

  9号 自爆

  9号 带人 6号

  6号 撕警徽

第3夜: |
  12号 出刀 10号
  10号 守护 10号

第3日: |
  3号 跳平民

  2号 投票 11号
  3号 投票 11号
  5号 投票 3号
  10号 投票 3号
  11号 投票 3号
  12号 投票 11号

  2号 第2轮投票 11号
  5号 第2轮投票 3号
  10号 第2轮投票 3号
  12号 第2轮投票 11号

第4夜: |
  12号 出刀 10号
  10号 守护 11号

已公布: |
  发牌 | （私信1号）1号的身份是骑士。
  发牌 | （私信2号）2号的身份是狼人。
  发牌 | （私信2号）同伴（狼人）：3号、12号。
  发牌 | （私信2号）同伴（白狼王）：9号。
  发牌 | （私信3号）3号的身份是狼人。
  发牌 | （私信3号）同伴（狼人）：2号、12号。
  发牌 | （私信3号）同伴（白狼王）：9号。
  发牌 | （私信4号）4号的身份是女巫。
  发牌 | （私信5号）5号的身份是平民。
  发牌 | （私信6号）6号的身份是预言家。
  发牌 | （私信7号）7号的身份是平民。
  发牌 | （私信8号）8号的身份是平民。
  发牌 | （私信9号）9号的身份是白狼王。
  发牌 | （私信9号）同伴（狼人）：2号、3号、12号。
  发牌 | （私信10号）10号的身份是守卫。
  发牌 | （私信11号）11号的身份是平民。
  发牌 | （私信12号）12号的身份是狼人。
  发牌 | （私信12号）同伴（狼人）：2号、3号。
  发牌 | （私信12号）同伴（白狼王）：9号。
  第1夜 | （私信6号）6号查验8号：属于好人阵营。
  第1夜 | （问4号）今夜的刀口：1号。
  第1夜 | 上警：6号。
  第1夜 | 6号当选警长，拿到警徽。
  第1夜 | 出局：1号。
  第1日 | 7号得 10 票：2号、3号、4号、5号、6号、8号、9号、10号、11号、12号。
  第1日 | 6号得 1 票：7号。
  第1日 | 算上警长6号多出的半票，7号是 10.5 票。
  第1日 | 投票结果：7号。
  第1日 | 出局：7号。
  第2夜 | 出局：4号、8号。
  第2夜 | （私信6号）6号查验4号：属于好人阵营。
  第2夜 | （问4号）今夜的刀口：4号。
  第2日 | 9号自爆，亮明是狼人阵营，今天不再投票。
  第2日 | 出局：9号。
  第2日 | 9号发动出局技能，指定6号。
  第2日 | 出局：6号。
  第2日 | （问9号）你已出局，可以发动出局技能。
  第2日 | 6号撕掉了警徽。
  第2日 | （问6号）你已出局，请移交或撕掉警徽。
  第3夜 | 平安夜，无人出局。
  第3日 | 3号得 3 票：5号、10号、11号。
  第3日 | 11号得 3 票：2号、3号、12号。
  第3日 | 平票，进入 PK：3号、11号。
  第3日 | 3号得 2 票：5号、10号。
  第3日 | 11号得 2 票：2号、12号。
  第3日 | 投票结果：没有人被票出。
  第3日 | 无人出局。
  第4夜 | 出局：10号。
  第4夜 | 狼人阵营获胜：狼人阵营达成目标。
  第4夜 | 共 3 天。存活：2号、3号、5号、11号、12号。
  第4夜 | 达成的条件：预言家、守卫、女巫和骑士全部出局。
