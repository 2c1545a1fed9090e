stage-sea = 正午的群岛
story-sea = 信天翁号坠落之处，云层豁然散开。你循着残骸飞向碧绿的大海，只见一整支舰队正把海水抽上天空。
boss-leviathan = 利维坦号正浮出海面
