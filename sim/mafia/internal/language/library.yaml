# The roles that can be dealt without being defined, and how each faction kills and wins unless a scenario says
# otherwise. A scenario's own `define` and `factions` use these very words.
#
# A role is `late` if v0.2.0 lacked it, and so a stored scenario may have a role of its own by that name.
define:
  goon: {name: {en: goon, zh: 杀手}, faction: mafia}
  werewolf: {name: {en: werewolf, zh: 狼人}, faction: mafia}
  godfather: {name: {en: godfather, zh: 教父}, faction: mafia, appears_as: townie}
  mafia_roleblocker:
    name: {en: mafia roleblocker, zh: 封印杀手}
    faction: mafia
    abilities:
      seal: {name: {en: Seal, zh: 封印}, do: block}
  rolecop:
    name: {en: rolecop, zh: 情报员}
    faction: mafia
    abilities:
      probe: {name: {en: Probe, zh: 刺探}, do: inspect, learns: role}
  wolf_king:
    name: {en: wolf king, zh: 狼王}
    faction: mafia
    abilities:
      revenge: {name: {en: Revenge, zh: 开枪}, do: kill, when: out}
  white_wolf_king:
    late: true
    name: {en: white wolf king, zh: 白狼王}
    faction: mafia
    abilities:
      drag: {name: {en: Drag, zh: 带人}, do: kill, when: self_destruct}
  wolf_beauty:
    late: true
    name: {en: wolf beauty, zh: 狼美人}
    faction: mafia
    abilities:
      charm: {name: {en: Charm, zh: 魅惑}, do: link}
  serial_killer: {name: {en: serial killer, zh: 连环杀手}, faction: rival}
  cop:
    name: {en: cop, zh: 警察}
    faction: town
    abilities:
      investigate: {name: {en: Investigate, zh: 查验}, do: inspect}
  seer:
    name: {en: seer, zh: 预言家}
    faction: town
    abilities:
      investigate: {name: {en: Investigate, zh: 查验}, do: inspect}
  doctor:
    name: {en: doctor, zh: 医生}
    faction: town
    abilities:
      heal: {name: {en: Heal, zh: 救治}, do: protect}
  guard:
    name: {en: guard, zh: 守卫}
    faction: town
    abilities:
      ward: {name: {en: Ward, zh: 守护}, do: protect, self: true, repeat: false}
  bodyguard:
    name: {en: bodyguard, zh: 保镖}
    faction: town
    abilities:
      shield: {name: {en: Shield, zh: 挡刀}, do: intercept}
  vigilante:
    name: {en: vigilante, zh: 义警}
    faction: town
    abilities:
      shoot: {name: {en: Shoot, zh: 射击}, do: kill}
  hunter:
    name: {en: hunter, zh: 猎人}
    faction: town
    abilities:
      revenge: {name: {en: Revenge, zh: 开枪}, do: kill, when: out}
  witch:
    name: {en: witch, zh: 女巫}
    faction: town
    abilities:
      antidote: {name: {en: Antidote, zh: 解药}, do: protect, uses: 1, target: victim}
      poison: {name: {en: Poison, zh: 毒药}, do: kill, uses: 1, unstoppable: true}
  roleblocker:
    name: {en: roleblocker, zh: 封印师}
    faction: town
    abilities:
      seal: {name: {en: Seal, zh: 封印}, do: block}
  jailkeeper:
    name: {en: jailkeeper, zh: 狱卒}
    faction: town
    abilities:
      jail: {name: {en: Jail, zh: 关押}, do: [block, protect]}
  tracker:
    name: {en: tracker, zh: 追踪者}
    faction: town
    abilities:
      follow: {name: {en: Follow, zh: 跟踪}, do: track}
  watcher:
    name: {en: watcher, zh: 监视者}
    faction: town
    abilities:
      observe: {name: {en: Observe, zh: 监视}, do: watch}
  jack:
    late: true
    name: {en: jack of all trades, zh: 多面手}
    faction: town
    abilities:
      check: {name: {en: Check, zh: 验人}, do: inspect, uses: 1}
      save: {name: {en: Save, zh: 救人}, do: protect, uses: 1}
      shot: {name: {en: Shot, zh: 杀人}, do: kill, uses: 1}
  parity_cop:
    late: true
    name: {en: parity cop, zh: 比对警察}
    faction: town
    abilities:
      compare: {name: {en: Compare, zh: 比对}, do: inspect, learns: same}
  gravedigger:
    late: true
    name: {en: gravedigger, zh: 守墓人}
    faction: town
    abilities:
      exhume: {name: {en: Exhume, zh: 验尸}, do: inspect, target: voted_out}
  knight:
    late: true
    name: {en: knight, zh: 骑士}
    faction: town
    abilities:
      duel: {name: {en: Duel, zh: 决斗}, do: kill, when: day, uses: 1, works_on: [mafia, rival], backfires_on: town, ends_day: true}
  idiot: {name: {en: idiot, zh: 白痴}, faction: town, pardon: true}
  bulletproof: {name: {en: bulletproof townie, zh: 防弹平民}, faction: town, vests: 1}
  mason: {name: {en: mason, zh: 共济会员}, faction: town, know_each_other: true}
  innocent_child: {name: {en: innocent child, zh: 明好人}, faction: town, revealed: true}
  miller: {name: {en: miller, zh: 磨坊主}, faction: town, appears_as: goon}
  townie: {name: {en: townie, zh: 平民}, faction: town}

factions:
  town:
    name: {en: town, zh: 平民方}
    wins: [{left: [mafia, rival], at_most: 0}]
  mafia:
    name: {en: mafia, zh: 杀手方}
    wins: [parity]
  rival:
    name: {en: third party, zh: 第三方}
    wins: [parity]
