### Translated by a model from ../en/tty2048.ftl, whose comments explain the messages.

## The first screen

language-name = 简体中文
thousands-separator = ,
    .from = 1000
score = 得分
best = 最高分
new-best = 新纪录
label-moves = 步数
label-time = 用时
arrow-keys = 方向键
button-move = 移动
button-undo = 撤销
button-restart = 重开
button-hint = 提示
button-menu = 菜单
button-help = 帮助
button-quit = 退出
waiting-for-disk = 正在等待磁盘…

### Beyond the first screen

## Keys and places

left = 向左
up = 向上
right = 向右
down = 向下
two-keys = { $first }或{ $second }
three-keys = { $first }、{ $second }或{ $third }
all-keys = 任意方向
top-left = 左上角
top-right = 右上角
bottom-left = 左下角
bottom-right = 右下角
top-row = 顶行
bottom-row = 底行
left-column = 最左列
right-column = 最右列
two-tiles = { $small } 和 { $large }
board-size = { $size }×{ $size }
    .with-tiles = { $size }×{ $size }，出 { $tiles }
rules-with-goal = { $board }，目标 { $tile }
rules-endless = { $board }，无尽
cell = 第 { $row } 行第 { $column } 列

## Pieces that the messages below share

You = { $voice ->
    [they] 对方
   *[you] 你
}
moves = { GROUPED($count) } 步
days = { GROUPED($count) } 天
games = { GROUPED($count) } 局
points = { GROUPED($count) } 分

## The lessons

lesson-corner = 守角
    .sentence = 把最大的方块放在{ $corner }。别{ $avoid }；实在没办法，下一步就{ $wall }。
lesson-no-trap = 留后路
    .sentence = 别让新方块逼得你只能{ $avoid }，或只能离开角落。
lesson-last-pair = 留一对
    .sentence = 别被新方块堵死：总要留一对能合并的，哪怕得{ $avoid }。
lesson-chain = 蛇形排列
    .sentence = 从角落起由大到小排：先沿{ $row }，再折回来。
lesson-merge = 合并
    .sentence = 合并最大的一对，或凑出更大的一对。都不行就优先{ $wall }，其次{ $along }。
lesson-way-back = 回到角落
    .sentence = 最大的方块离开了角落？清出一条直路让它回去，哪怕得{ $avoid }。
lesson-finish = 收官
    .sentence = 合成目标方块，或对齐能合成它的那一对，哪怕得{ $avoid }。
lesson-in-full = { $name }：{ $sentence }
learn-next = 接下来学：{ $name }
learn-again = 再练一遍：{ $name }
learn-next-in-full = 接下来学：{ $name }。{ $sentence }

## What a game shows that its player has yet to learn

focus-no-corner = 每 100 步里，{ You }的最大方块只有 { moves }在角落。
focus-corner = { You }有 { $count } 次丢了角落，或选了{ $avoid }。
focus-no-trap = { You }有 { $count } 次没留后路，大方块可能被逼离边线或角落。
focus-last-pair = { You }有 { $count } 次没留下能合并的方块。
focus-chain = { You }有 { $count } 次本可以排得更有序。
focus-merge = { You }有 { $count } 次错过了更大的合并机会。
focus-way-back = { You }有 { $count } 次错过了回到角落的机会。
focus-finish = { You }有 { $count } 次错过了获胜的合并。

## How a game went

game-without-moves = 还没走过，无法点评。
game-ended-by-mistake = { You }第 { $number } 步的失误结束了游戏，没能合成 { $goal }。
game-lost-by-mistake = { You }第 { $number } 步的失误断送了合成 { $goal } 的机会。
game-lost-by-luck = 运气结束了这一局，第 { $number } 步之后最不走运。
game-lost-without-fault = { You }最后几步都和提示一致，可惜没能合成 { $goal }。
game-lost-by-last-move = { You }的最后一步结束了这一局。
game-lost-by-slips = 第 { $number } 步起的一连串小失误结束了这一局。
game-made-despite-mistake = 虽然第 { $number } 步有失误，{ You }还是合成了 { $goal }。
game-made = { You }合成了 { $goal }，没有失误。
game-with-mistakes = { $count ->
    [1] 通往 { $goal } 的路上有一处失误：第 { $number } 步。
   *[other] 通往 { $goal } 的路上有 { $count } 处失误，代价最大的是第 { $number } 步。
}
game-without-mistakes = 通往 { $goal } 的路上还没有失误。

## Reasons

It = { $advised ->
    [1] 这样
   *[other] 选哪个都
}
wins-now = { It }能合成 { $tile }。
    .worse = { $key }会错过合成 { $tile } 的机会。
wins-soon = { It }能在 { moves }内合成 { $tile }，不管出什么新方块。
    .worse = { $key }会错过稳稳合成 { $tile } 的机会。
leads-to = { It }有望在 { moves }内合成新的 { $tile }。
    .worse = { $key }会打乱合成新 { $tile } 的步骤。
reaches-corner = { It }能把 { $tile } 送进{ $corner }。
    .worse = { $key }会把 { $tile } 留在{ $corner }之外。
merges-in-corner = { It }能在{ $corner }合并两个 { $tile }。
    .worse = { $key }会把最大的方块留在{ $corner }之外。
clears-path = { It }能给 { $tile } 清出通往{ $corner }的路。
    .worse = { $key }之后，最大的方块就没有直通角落的路了。
nears-corner = { It }能让 { $tile } 靠近{ $corner }，最大的方块该放在那里。
    .far = 一直朝{ $corner }滑，让大方块聚在那里。
    .worse = { $key }会让 { $tile } 离角落更远。
merges = { It }能合并两个 { $tile }，腾出空位。
    .largest = { It }能先合并最大的一对：两个 { $tile }。
    .in-corner = { It }能合并两个 { $tile }，而 { $largest } 仍在角落。
    .worse = { $key }合并不了那两个 { $tile }。
keeps-pair = { It }能让两个 { $tile } 继续挨着，随时可合并。
    .worse = { $key }会拆散两个 { $tile }。
lines-up = { It }能对齐两个 { $tile }，下一步合并。
    .worse = { $key }之后，两个 { $tile } 仍是分开的。
merges-into-line = { It }能合并两个 { $half }，从而对齐两个 { $tile }。
    .worse = { $key }会错过对齐两个 { $tile } 的机会。
keeps-next = { It }能让 { $tile } 继续挨着 { $larger }，大小有序。
    .worse = { $key }会把 { $tile } 和 { $larger } 拉开。
puts-next = { It }能把 { $tile } 放到 { $larger } 旁边，大小有序。
    .worse = { $key }之后，{ $tile } 挨不上 { $larger }。
merges-next = { It }能在 { $larger } 旁边合并两个 { $half }。
    .worse = { $key }会错过 { $larger } 旁边的合并。
puts-in-row = { It }能把 { $tile } 排进{ $row }，跟在 { $larger } 后面。
    .worse = { $key }之后，{ $tile } 进不了{ $row }。
keeps-row = { It }能让{ $row }保持满格，方块就不会乱动。
    .worse = { $key }会让{ $row }出现空位。
fills-row = { It }能填满{ $row }，方块就不会乱动。
    .worse = { $key }之后，{ $row }仍有空位。
more-room = { It }能留出更多空位：{ $count } 个。
    .worse = { $key }留下的空位更少。
more-pairs = { It }能留下更多可合并的对子。
    .worse = { $key }留下的可合并对子更少。
needs-corner = 大方块要聚在{ $row }，所以别{ $key }。

## Reasons that are only against the worse move

ends-game = { $key }之后无可合并，游戏就结束了。
may-end-game = { $key }之后无可合并：再出一个 { $tile } 游戏就结束了。
no-pair = 棋盘很挤，{ $key }之后一对也不剩。
runs-out = { $key }之后，有 { $games }% 的可能在 { moves }内输掉。
leaves-corner = { $key }会把 { $tile } 带离角落。
outgrows-corner = { $key }会合成一个比角落里更大的方块。
may-lose-corner = { $key }之后，有 { $games }% 的可能在 { moves }内丢掉角落。
leaves-row = { $key }会把 { $tile } 带离{ $row }，大方块该留在那里。
opens-row = { $key }会让大方块所在的{ $row }出现空位。
leaves-wall = { $key }会把方块带离{ $row }，大方块该留在那里。
trap-forces = { $key }会没有后路：一个新方块就可能逼你{ $forced }。
trap-costs-corner = { $key }会没有后路：一个新方块就可能逼 { $tile } 离开角落。
trap-outgrows-corner = { $key }之后，一个新方块就可能让最大的方块不在角落里。
trap-either = { $key }会没有后路：一个新方块就可能逼你{ $forced }或丢掉角落。
cuts-off = { $key }之后，{ $tile } 困在大得多的方块中间。
harder = { $key }会更难获胜。

## Advice

most-words = 20
hint = 建议{ $keys }。{ $reason }
hint-exception = 这次破例{ $key }。{ $reason }
hint-bare = 建议{ $keys }。
hint-only-move = 只能{ $key }。
hint-equal = 建议{ $keys }：效果一样好。
hint-lost = 怎么走都是死局。
new-home = 你现在守{ $corner }、沿{ $row }排列，所以别{ $avoid }。
better-for = { $better }更好。{ $reason }
better-against = { $reason }{ $better }更好。
better-bare = { $better }比{ $key }好。
tutor-stop = 等等！{ $reason }再按一次{ $key }就照走；按 { $hint } 看更好的走法。
    .short = 等等！{ $reason }再按一次{ $key }就照走。
    .shorter = 等等！{ $reason }
    .shortest = 等等！再按一次{ $key }就照走。
after-move = { $key }之后

## A move in a word

move-rated = { $key }，{ $word }
move-best = 最佳
move-as-good = 一样好
move-okay = 还行
move-worse = 较差
move-risky = 危险
move-fatal = 必输
move-mistake = 失误
move-big-mistake = 严重失误
move-blocked = 走不动
played = { You }选了{ $key }：{ $word }。
which-move = 走哪边？
chance-title = 合成 { $goal } 的概率
chance-title-expert = 高手合成 { $goal } 的概率
chance-for-expert = 按高手的水平
sure-win = { $count } 步必成 { $goal }

## Practice

practice-right = 对！{ $reason }
practice-right-against = 对！是{ $key }，不是{ $worse }。{ $reason }
practice-right-bare = 对！
practice-wrong = 不对。{ $reason }
practice-also-right = 对，{ $key }也行。提示会选{ $better }。
practice-title = 练习：{ $number }/{ $count }
practice-task = 这局在第 { $number } 步走错了。找一步更好的。
    .turned = 这是你以前的一处失误，棋盘换了方向。找一步更好的。
practice-looking = 正在查找你的失误…
practice-nothing = 这里没有适合练习的失误。可以去做课程里的题。
practice-no-choice = 第 { $number } 步不练：当时只有另一种走法。
practice-result = { $count } 题中有 { $right } 题一次答对。
    .all = { $count } 题全部一次答对。真棒！
mark-tried = 试过

## The course

course-title = 学习取胜
course-passed = 已通过
course-at-board = 第 { $number }/{ $count } 题
course-passed-at-board = 已通过；重学到第 { $number } 题
course-real-game = 实战一局
    .sentence = 开一局新游戏，没按课程走时教练会拦下你。
course-own-mistakes = 你的错题
    .sentence = 你走错过的局面，答案先不告诉你。
lesson-title = 第 { $number }/{ $count } 课：{ $name }
lesson-passed = 本课通过！下一课：{ $name }。
lesson-passed-last = 本课通过！课程学完了，和教练一起实战一局吧。
example = 示例
example-opening = 示例：先看不该走的一步，再看该走的一步。
tip-corner = 底行满格时，向右是安全的。如果只有向上才能守住角落，就向上。
tip-no-trap = 当心方块挤满整行或整列，却没有一对能合并。
tip-last-pair = 滑动后只剩一个空位时，这一点最要紧。
tip-chain = 底行满格时，向右能把方块送到它末尾的上方。
tip-merge = 先顾排列；排得一样好时，再选能合并的走法。
tip-way-back = 把占着角落的小方块滑开，或者合并掉。
tip-finish = 这时别的都不重要，连角落也不用管。
example-again = 回到同一局面。
example-again-chain = 回到同一局面。越靠近角落的方块越重要。
task-progress = 第 { $number }/{ $count } 题，第 { $made }/{ $moves } 步
task-hold = 走 { moves }，不许{ $avoid }，最大的方块要一直在{ $corner }。
task-last = 坚持 { moves }不输。
task-home = 在 { moves }内把 { $tile } 送进{ $corner }。
task-win = 在 { moves }内合成 { $tile }。
task-make = 在 { moves }内合成一个新的 { $tile }，并守住角落。
task-done = 完成！
task-missed = 这次没成。{ $reason }
task-missed-bare = 这次没成。同样的走法会出同样的方块，换条路试试。
task-stop = 停！{ $reason }
only-watching = 这个窗口只能观看。
course-real-game-begins = 选一个角落，守住它。教练已开启。
mark-no = 错
mark-yes = 对
mark-stop = 停
mark-play = 走这边

## Numbers and dates

decimal-mark = .
day-and-month = { $month }月{ $day }日
month-and-year = { $year }年{ $month }月
first-weekday = 1
weekday = { $day ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}

## Play

label-size = 棋盘大小
label-goal = 目标
label-new-tiles = 新方块
label-seed = 种子
label-daily-game = 每日一局
label-tutor = 教练
endless = 无尽
on = 开
off = 关
note-guest = 别人的对局
note-set-up = 从自定局面开始
note-elsewhere = 来自别的程序
note-computer = 电脑代走过
note-branch = 从复盘中接着玩
move-changes-nothing = { $key }走不动。
no-move-left = 无路可走了。
no-more-moves = 不能再走了：{ $cause }
passed-best = 新纪录！你超过了 { GROUPED($score) } 分。
fastest-yet = 最快合成 { $tile }：{ $time }！
daily-offer = 按 { $key } 开始今日一局。你已连续玩了 { days }。
    .short = 按 { $key } 开始今日一局。
guest-offer = 如果这局是你的，请按 { $key } 在菜单里认领
follow-offer = 按 { $key } 继续同步这一局。
undo-offer = { $count ->
    [0] 按 { $key } 找回上一局。
   *[other] 按 { $key } 找回上一局（{ points }）。
}
    .short = 按 { $key } 找回 { $score } 分那局。
undone = 已撤销。
redone = 已重做。
nothing-to-undo = 没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
now-mine = 这局现在是你的了。
now-guests = 这局又算别人的了，不计纪录。
computer-plays = 电脑正在玩：{ $speed }
mark-wait = 等等
speed = 每秒 { moves }
full-speed = 全速
speed-is = 速度：{ $speed }
foreign-letter = 请用方向键，或切换到英文输入法。
left-todays-game = 你已离开今日一局。
left-daily-game = 你已离开 { $date }的那一局。
game-not-saved = 游戏未保存：{ $cause }
too-small = 窗口太小
    需要 { $size }
    .on-two-lines = 太小
        { $size }
    .on-one-line = 太小：{ $size }
    .bare = 太小

## The menu

menu-title = 菜单
menu-mine = 这局是我的
menu-race = 对战情况
menu-new = 新游戏
menu-calendar = 每日一局
menu-practice = 学习取胜
menu-review = 复盘本局
menu-share = 分享或挑战好友
menu-games = 历史与战绩
menu-autoplay = 看电脑玩
menu-edit = 自定局面
menu-guest = 这局不是我的
menu-settings = 设置
menu-quit = 退出
menu-entry-spoken = { $entry }：输入 { $command }。

## Settings

label-theme = 主题
theme-is = 主题：{ $name }
label-language = 语言
label-animation = 动画
label-sound = 声音
label-clock = 计时
label-mouse = 鼠标
label-smooth-tiles = 平滑方块
slow = 慢
normal = 正常
fast = 快
settings-prompt = 输入 change 加编号，或输入“返回”。
choose-a-number = 请选 1 到 { GROUPED($count) } 之间的数。
tutor-on = 教练已开启：会拦下你的严重失误。
tutor-off = 教练已关闭。

## Endings, and the questions that guard a game or a record

you-win = 你赢了！
game-over = 游戏结束
you-win-game-over = 你赢了！游戏结束
won-in = { moves }合成 { $tile }，用时 { $time }
first-win = 你的第一个 { $tile }！
final-score = { points }
    .best = { $score } · 新纪录
    .ranked = { $score } · 个人第 { $rank } 名
bring-back = { $count ->
    [0] 要找回上一局吗？这一局会保留。
   *[other] 要找回上一局（{ points }）吗？这一局会保留。
}
    .title = 已回到开局
autoplay-question = 让电脑来玩？
    .text = 之后的得分不再计入最高分，除非撤销电脑走的那几步。
hint-question = 要看提示吗？
review-question = 现在复盘吗？
stake-race = 这场对战你还没用过辅助。用了之后，成绩里会注明。
stake-daily = 今日一局你还没用过辅助。用了之后，成绩里会注明。
stake-record = 这是你的无辅助最高分。用了之后，这项纪录就到此为止。

## Line mode

typed =
    .left = 左 向左
    .up = 上 向上
    .right = 右 向右
    .down = 下 向下
    .undo = 撤销
    .restart = 重开
    .hint = 提示
    .menu = 菜单
    .help = 帮助
    .back = 返回
    .quit = 退出
    .yes = 是 确定
    .cancel = 取消 否
spoken-undo-offer = { $count ->
    [0] 输入“撤销”可找回上一局。
   *[other] 输入“撤销”可找回上一局（{ points }）。
}
spoken-bring-back = { $count ->
    [0] 已回到开局。直接回车可找回上一局。
   *[other] 已回到开局。直接回车可找回上一局（{ points }）。
}
spoken-daily-offer = 今日一局已就绪：输入 today。你已连续玩了 { days }。
spoken-game-over = 游戏结束：{ $score }。
    .prompt = 请输入“重开”“撤销”“菜单”、learn 或 review。
spoken-race-offer = 输入 race 查看双方成绩。
spoken-guest-offer = 这是别人的对局，不计纪录。如果是你的，请输入 mine。
spoken-new = 新游戏。
spoken-resumed = 继续游戏。
spoken-review-move = 第 { $number } 步之前，共 { $count } 步。
    .prompt = 输入 next 或 previous 查看失误，或输入“返回”。
    .prompt-with-better = 输入 better 逐步看更好的走法，next 或 previous 查看失误，或输入“返回”。
spoken-review-end = 终局，共 { $count } 步。
    .prompt = 请输入 previous、before、resume 或“返回”。
spoken-go-to-move = 输入 go 加步数。
spoken-figure = { $label }：{ $figure }。
spoken-progress-prompt = 请输入 learn、list 或“返回”。
spoken-challenge-offer = 输入 challenge 可向好友发起挑战。
spoken-file-offer = 内容太长，聊天里发不了。输入 file 可存到下载文件夹。
spoken-help = 本局：{ $help }。无辅助最高分 { $best }。
spoken-score = 得分 { $score }。
spoken-no-such-line = 行和列的编号是 1 到 { $size }。
spoken-race-row = { $label }：你 { $own }；{ $who ->
    [self] 上次
   *[rival] 对手
} { $rivals }。
spoken-race-prompt = 输入 challenge 回应挑战，或输入“返回”。
    .with-review = 输入 challenge 回应挑战，review 复盘另一局，或输入“返回”。
spoken-games = 共 { games }，最近的排在前面。
    .none = 还没有对局。请输入“返回”。
    .none-but-deleted = 还没有对局。输入“返回”，或输入“撤销”找回刚删除的一局。
    .top-ten = 前十名：{ $scores }。
    .prompt = 输入 resume、review、race 或 delete 加编号。也可输入 pagedown、progress、practice 或“返回”。
spoken-game = { $number }：{ $played }，得分 { $score }，最大方块 { $tile }，{ moves }，{ $rules }，{ $note }。
    .current = { $game }这是你当前的对局。
spoken-delete = 删除这局（{ points }）？请输入“是”或“取消”。
    .with-record = 删除这局（{ points }）？请输入“是”或“取消”。它保持着一项纪录：takeback 会连纪录一起删除。
spoken-calendar-prompt = 输入 play 玩 { $day }那一局，或用 play 加日期另选一天。也可输入 earlier、later 或“返回”。
spoken-help-opening = 输入命令或按键后回车。N 表示数字。直接回车可重读一遍。
spoken-command = { $names }：{ $text }
spoken-move = { $key }。
    .merging = { $key }：合成 { $tiles }（+{ GROUPED($count) }）。
    .and-tile = { $slide }{ $cell }出现 { $tile }。
spoken-line = { $keys }，剩 { $count } 个空位
    .stuck = { $keys }，然后无路可走
    .making = { $keys }，合成 { $tile }
spoken-empty = 空
spoken-row = 第 { $number } 行：{ $cells }。
spoken-column = 第 { $number } 列：{ $cells }。
spoken-scores = 得分 { $score }。最高分 { $best }。{ moves }。
spoken-example-prompt = 输入 next 自己试试，或输入“返回”。
spoken-task-prompt = 请输入方向、“提示”、example 或“返回”。
    .done = 请输入 next 或“返回”。
    .missed = 请输入 again 或“返回”。
    .going-on = 还剩 { moves }。请输入方向、“提示”或“返回”。
spoken-practice-prompt = 也可输入 answer、skip 或“返回”。
    .over = 请输入“返回”。
    .done = 请输入 next。
    .told = 照着走，或输入 next。
spoken-course-step = { $number }：{ $name }。{ $sentence }
    .with-state = { $number }：{ $name }，{ $state }。{ $sentence }
spoken-course-prompt = 输入 lesson 进入第 { $number } 项，或用 lesson 加编号另选一项。也可输入 mistakes 或“返回”。
spoken-comparison = { $name }，起点。
    .step = { $name }，第 { $number } 步，{ $step }。
    .prompt = 输入 after 或 before 逐步查看，或输入“返回”。
spoken-new-tile-prompt = 输入 place 加编号：{ $cells }。
spoken-numbered-cell = { $number } 是{ $cell }
spoken-editor-prompt = 当前在{ $cell }。输入 cell 或 tile 加数字，或在一行里输入整个棋盘。也可输入“撤销”、follow、play 或“返回”。
    .following = 输入下一步；如果刚才出的是另一种方块，输入 other。也可输入“撤销”、play 或“返回”。
    .withheld = 输入“提示”可看概率，这算使用辅助，follow 也算。
spoken-opening = 请输入“左”“右”“上”或“下”；输入“帮助”查看其余命令。
spoken-cut-challenge = 这个挑战码不完整或被改过。如果它被折成了几行，请粘贴剩下的部分。
spoken-first-row = 这像是棋盘的开头：请给出其余部分。要把数字当按键用，请不要加空格。
line-too-long = 有一行超过了 1 MiB 的上限，整行都没有执行
line-question = 要执行，请输入不带问号的 { $name }。
line-bare-number = 请在 { $number } 前面加上命令。{ $advice }
line-mixed = 没有执行：按键“{ $word }”要单独占一行。只有移动、撤销和重做可以连写。
line-full-screen = “{ $name }”只能在全屏模式下使用。
line-count = { $name } 后面的次数应为 1 到 { GROUPED($count) }。
line-needs-number = { $name } 后面需要一个数字。
line-takes-no-number = { $name } 后面不带数字。
line-out-of-place = “{ $name }”在这里不起作用。{ $advice }
line-unknown = 没有“{ $word }”这个命令。{ $advice }
line-advice = 请输入“帮助”。
    .back = 请输入“返回”或“帮助”。
    .cancel = 请先回答，或输入“取消”或“帮助”。

## A new game

meaning-size = 棋盘的边长
meaning-goal = 合成这个方块即获胜
meaning-new-tiles = 每步之后会出现的方块
meaning-seed = 输入种子：相同则方块相同
meaning-daily = 大家的出块顺序都一样
meaning-tutor = 会拦下你的严重失误
only-english = 其他语言需要 UTF-8，并关闭 ascii。
random = 随机
today = 今天
not-allowed = 这里不能用 { $number }。
daily-too-old = 最多只能往前 { days }。
spoken-new-game = 新游戏。棋盘：{ $size }；目标：{ $goal }；新方块：{ $tiles }；种子：{ $seed }。
    输入 size、target、spawn 或 seed 加数字，再输入 start。也可输入 daily 或 cancel。

## Pasting and opening

pasted-result = 这一局出的方块和你粘贴的那份成绩相同。
pasted-nothing = 未粘贴：这既不是棋盘，也不是对局。
not-pasted = 未粘贴：{ $cause }
cause-watching = 这个窗口只能观看
not-opened = 未打开：{ $cause }
pasted-flaw = 粘贴时已略过：{ $cause }
pasted-game = 这就是你粘贴的对局。
cannot-start = 无法从这里开局：{ $cause }。
tiles-seen = 这局的方块你以前见过，算使用了辅助。

## The editor

editor-new-game = 棋盘改动过，所以这是新的一局。
editor-refusal = 这一步{ $cause }。
editor-resumed = 棋盘还是你离开时的样子。
editor-undo-offer = 撤销可找回你编辑过的棋盘。
editor-keeps = 你的棋盘会保留到退出游戏。
editor-no-cell = 没有这个编号的格子。
editor-no-tile = 方块必须是 { $smallest } 到 { $largest } 之间的 2 的幂。
editor-empty = 棋盘上没有方块。
editor-title = 自定局面
    .text = 选一格并输入数字，或再点一下让它翻倍。也可以直接粘贴棋盘。
editor-withheld = 按 { $key } 显示概率，这算使用辅助。
    .short = { $key }：看概率，算提示
following-title = 同步：第 { $number } 步
    .text = 在这里走同样的一步，再标出新方块。按 { $key } 可把 { $small } 改成 { $large }。
where-is-the-tile = 新方块出在哪里？

## The list of games

game-deleted = 已删除：按 { $key } 可找回。
game-restored = 对局已找回。
games-title = 历史对局：{ $number }/{ $count }
games-none = 还没有对局。走一步，你的对局就会存在这里。
top-ten = 前十名
column-played = 时间
column-tile = 最大
column-rules = 规则
state-won = 获胜
state-over = 已结束
state-open = 未完成
mark-guest = 别人的
mark-branch = 复盘续玩
mark-copy = 副本
mark-race = 对战
mark-daily = 每日一局
played-at = { $day } { $time }
game-note = { $rules } · { moves }
    .no-help = { $rules } · { moves }，无辅助
delete-question = 删除这一局？
    .text = 这局有 { points }。删除后还能找回。
    .with-record = 这局有 { points }，还保持着一项纪录，纪录会保留。删除后还能找回。

## The review

no-mistake-before = 前面没有失误了。
no-mistake-after = 后面没有失误了。
mark-played = 实走
mark-better = 更好
move-of = 第 { $number }/{ $count } 步
mistake-of = 失误 { $number }/{ $count }
review-end = 终局，共 { moves }
reviewing = 正在复盘：{ $percent }%
review-is-rough = 这种棋盘上的建议仅供参考。
move-lost-the-game = 输在第 { $number } 步。{ $reason }
move-cost-most = 第 { $number } 步代价最大。{ $reason }
go-to-move = 跳到第几步
    .typed = { $number } / { $count }
what-happened = 实际走法
what-could-be = 本可以这样
step = { $key }：合成 { $goal } 的概率 { $figure }
    .over = { $key }：游戏结束
    .made = { $key }：合成 { $goal }
    .certain = { $key }：{ $figure }

## Races

counts-as-help = 这算辅助。再按一次继续。
your-rival = { $who ->
    [self] 上次的你
   *[rival] 对手
}
race-rival = { $who ->
    [self] 上次
   *[rival] 对手
}
race-you = 你
race-board = { $name }：{ $score }
race-start = 对战：{ your-rival }得了 { points }，超过这个分数吧。
    .short = 对战：目标 { points }
race-ahead = 同样步数下，你领先{ your-rival } { points }。
    .short = 对战：领先 { points }
race-behind = 同样步数下，你落后{ your-rival } { points }。
    .short = 对战：落后 { points }
race-level = 同样步数下，你和{ your-rival }打平。
    .short = 对战：打平
race-won = 你赢了{ your-rival } { points }！
race-lost = 你输给{ your-rival } { points }。
race-drawn = 平局。
race-passed = 你已超过{ your-rival } { points }。
race-short = 你离{ your-rival }的最终得分还差 { points }。
race-same = 你和{ your-rival }同分。
race-table = 对战
race-chart = 分数领先情况
race-chart-lead = { $name } +{ $lead }
race-chart-level = 打平
race-made = 已合成
race-not-made = 未合成
label-help = 辅助
label-time-to = 到 { $tile } 用时
undos = 撤销 { GROUPED($count) } 次
hints = 提示 { GROUPED($count) } 次
help-none = 无
help-some = 有
help-computer = 电脑代走
help-both = { $undos }，{ $hints }

## Progress

reading-games = 正在读取你的对局…
progress-chart = 每局得分
label-games = 局数
label-wins = 胜局
label-largest-tile = 最大方块
label-best-no-help = 无辅助最高分
label-fastest = 最快合成 { $tile }
trend-unknown = 再玩完 { $count } 局，就能看出你有没有进步。
trend-rising = 你在进步：平均分从 { $before } 升到了 { $now }。
trend-steady = 还没有明显变化：最近几局平均 { $now } 分。
trend-falling = 你的平均分从 { $before } 降到了 { $now }。

## Sharing

result = { points }，最大方块 { $tile }，{ $help }
    .with-streak = { $result }，连续 { days }
no-help = 无辅助
with-help = 用了辅助
by-someone-else = 别人的对局
from-a-board = 从自定局面开始
from-elsewhere = 来自别的程序
challenge-message = 你能超过 { points }吗？在终端里运行 tty2048，把整段消息粘贴进去。
    .answer = 同样的出块顺序，我得了 { points }。把整段消息粘贴进游戏。
share-title = 你的成绩
challenge-title = 挑战好友
    .answer = 回应挑战
challenge-how = 把这条消息发给好友。对方粘贴进游戏，就能按同样的出块顺序和你对战。
    .short = 把这段发给好友。
challenge-not-shown = 消息太长，这里显示不下。运行 tty2048 share 可输出。
challenge-too-long = 这局太长，聊天里发不了。请作为文件发送，对方把它拖进游戏窗口即可。
challenge-saved = 请发送这个文件：{ $path }
challenge-not-saved = 未保存：{ $cause }
no-challenge = 自定局面或别的程序的对局不能发起挑战。运行 tty2048 export 可导出它的文件。
copied = 已复制。
copy-sent = 应该已在剪贴板里。如果没有，请按住 Shift 在这里选取。
copy-in-tmux = 已存入 tmux 缓冲区。如果别处粘贴不了，请按住 Shift 选取。
copy-by-hand = 要手动复制，请按住 Shift 选取。

## Daily games

calendar-title = 每日一局
    .with-streak = 每日一局 · { $streak }
streak = 连续 { days }
day-played = { $day }：{ points }，最大方块 { $tile }
    .short = { $day }：{ $tile }
day-not-played = { $day }：还没玩过
day-today = 今天大家的出块顺序都一样。

## The help screen

help-title = 按键
    .game = 玩法
help-rules = 规则
    .text = 用按键或拖动来滑动方块。两个相同的方块碰到一起就合并相加。合成 { $tile } 即获胜。每一步都会自动保存。
    .endless = 用按键或拖动来滑动方块。两个相同的方块碰到一起就合并相加。尽量坚持得久一些。每一步都会自动保存。
help-strategy = 怎样获胜
    .text = 把最大的方块守在一个角落，较大的几个挨着它排成一行。如果排在底行，就别向上。
help-no-help = 无辅助纪录
    .text = 只要没撤销、没看提示、没被教练拦下、没复盘未结束的对局，你的得分和用时还会另外计入无辅助纪录。
help-chances = 合成 2048 的概率
    .text = 指电脑照课程的走法，从这个局面起合成 2048 的概率。获胜之后，则是高手合成下一个方块的概率。“4 步必成 2048”表示四步之内必胜。

## Buttons

button-back = 返回
button-cancel = 取消
button-speed = 速度
button-next = 下一个
button-again = 再来
button-start = 开始
button-choose = 选择
button-tile = 方块
button-chances = 概率
button-clear = 清空
button-follow = 同步
button-play = 开玩
button-other-tile = 换方块
button-review = 复盘
button-play-on = 接着玩
button-edit = 编辑
button-resume = 继续
button-race = 对战
button-delete = 删除
button-practise = 练习
button-progress = 战绩
button-with-its-record = 连纪录删除
button-scroll = 滚动
button-page = 翻页
button-try-again = 再试一次
button-whole-lesson = 从头学
button-try-it = 自己试试
button-step = 逐步
button-yes = 是
button-take-over = 我来玩
button-hide = 隐藏
button-games = 历史
button-go-back = 找回
button-keep-playing = 继续玩
button-close = 关闭
button-change = 更改
button-share = 分享
button-challenge-friend = 挑战好友
button-your-move = 你来走
button-answer = 答案
button-skip = 跳过
button-their-game = 对手的对局
button-send-yours = 发送成绩
button-go = 跳转
button-mistakes = 失误
button-compare = 对比
button-pause = 暂停
button-play-again = 再来一局
button-learn-to-win = 学习取胜
button-see-board = 看棋盘
button-open = 打开
button-save-file = 保存文件
button-from-start = 从头播放

## What each command does

does-this-help = 显示帮助
does-games-and-progress = 历史与战绩
does-share = 分享或挑战好友
does-how-race-stands = 对战情况
does-watch-better-moves = 看更好的走法
does-let-computer-play = 让电脑来玩
does-go-back = 返回
does-cancel = 取消
does-next-theme = 下一个主题
does-save-and-quit = 保存并退出
does-suspend = 挂起
does-redraw = 重绘屏幕
does-next-move = 下一步
does-move-before = 上一步
does-better-moves-again = 再看一遍更好的走法
does-previous-mistake = 上一处失误
does-next-mistake = 下一处失误
does-back-to-review = 返回复盘
does-try-left = 试着向左
does-try-up = 试着向上
does-try-down = 试着向下
does-try-right = 试着向右
does-start-this-step = 开始这一项
does-practise-your-mistakes = 练习你的错题
does-step-above = 上一项
does-step-below = 下一项
does-choose-cell = 选格子，逐行从 1 数起
does-double-tile = 方块加倍
does-show-chances = 显示概率
does-halve-tile = 方块减半
does-put-this-tile-in-cell = 在格子里放这个方块；0 为空
does-empty-cell = 清空格子
does-empty-board = 清空棋盘
does-undo-last-edit = 撤销上次编辑
does-follow-game-elsewhere = 同步别处正在玩的一局
does-play-from-here = 从这里开玩
does-cell-to-left = 左边一格
does-cell-above = 上面一格
does-cell-below = 下面一格
does-cell-to-right = 右边一格
does-it-was-other-tile = 出的是另一种方块
does-cell-where-tile-came = 新方块所在的格子
does-take-move-back = 撤销这一步
does-review-this-game = 复盘这一局
does-play-on-here = 在这里接着玩
does-it-went-left = 刚才向左
does-it-went-up = 刚才向上
does-it-went-down = 刚才向下
does-it-went-right = 刚才向右
does-bring-back-deleted-game = 找回删除的对局
does-choose-game-by-its-number = 按编号选对局
does-ten-games-up = 往上十局
does-ten-games-down = 往下十局
does-newest-game = 最新的一局
does-oldest-game = 最早的一局
does-resume-game = 继续这一局
does-race-this-game = 和这一局对战
does-delete-game = 删除这一局
does-practise-recent-mistakes = 练习最近的错题
does-practise-this-game = 练习这一局的错题
does-statistics-and-progress = 战绩统计
does-delete-its-records-too = 连同纪录一起删除
does-game-above = 上面一局
does-game-below = 下面一局
does-run-command = 执行命令
does-page-up = 上一页
does-page-down = 下一页
does-scroll-up = 向上滚动
does-scroll-down = 向下滚动
does-try-this-board-again = 重做这一题
does-go-on = 继续
does-lesson-from-its-start = 从头学这一课
does-try-it-yourself = 自己试试
does-examples-next-step = 示例的下一步
does-hint = 提示：该走哪一步
does-move-left = 向左移动
does-move-up = 向上移动
does-move-down = 向下移动
does-move-right = 向右移动
does-take-help = 使用辅助
does-take-over = 换我来玩
does-hide-hint = 隐藏提示
does-tutor = 教练：拦下严重失误
does-undo = 撤销
does-restart = 重新开始
does-play-todays-game = 今日一局
does-set-up-board = 自定局面
does-it-is-my-own-game = 这局是我的
does-it-is-someone-elses-game = 这局是别人的
does-redo = 重做
does-go-back-to-game-before = 找回上一局
does-keep-playing = 继续玩
does-close-box = 关闭对话框
does-choose-row = 选一行
does-choice-before = 上一个选项
does-next-choice = 下一个选项
does-row-below = 下一行
does-cells-along-side = 每边格数，3 到 8
does-tile-that-wins = 获胜方块；0 为无尽
does-smaller-new-tile = 较小的新方块，2 或 1
does-seed-that-fixes-tiles = 决定方块顺序的种子
does-todays-game = 今日一局，或 N 天前的一局
does-start-game = 开始游戏
does-row-above = 上一行
does-challenge-friend = 挑战好友
does-see-answer = 看答案
does-skip-this-one = 跳过这一题
does-another-round = 再来一轮
does-list-of-games = 历史对局
does-review-your-rivals-game = 复盘对手的对局
does-copy-your-answer = 复制你的应战成绩
does-undo-your-last-move = 撤销你的最后一步
does-go-to-that-move = 跳到那一步
does-go-to-move-by-number = 按步数跳转
does-first-move = 第一步
does-end = 终局
does-next-largest-tile = 下一次合成最大方块
does-largest-tile-before = 上一次合成最大方块
does-play-game-back = 回放对局
does-pause = 暂停
does-play-on = 作为新的一局接着玩
does-practise-these-mistakes = 练习这些错题
does-copy-this-board = 复制这个棋盘
does-edit-this-board = 编辑这个棋盘
does-play-again = 再来一局
does-learn-to-win = 学习取胜
does-list-lessons = 课程列表
does-new-game = 新游戏：大小、目标、种子
does-menu = 菜单
does-settings = 设置
does-see-board = 看棋盘
does-open-this-entry = 打开这一项
does-change-setting-of-that-number = 更改该编号的设置
does-save-challenge-as-file = 把挑战存为文件
does-play-this-days-game = 玩这一天的一局
does-month-before = 上个月
does-month-after = 下个月
does-day-before = 前一天
does-day-after = 后一天
does-week-before = 上一周
does-week-after = 下一周
does-daily-games = 每日一局
does-faster = 加快：电脑或回放
does-slower = 减慢
does-say-board = 整个棋盘
does-say-score = 得分
does-say-row = 某一行，从上数起
does-say-column = 某一列，从左数起

## Errors in a board, the rules or a challenge

board-error-size = 棋盘有 { $size } 行，但边长必须是 3 到 8
board-error-cells = 一行 { $count } 格排不成正方形：请给 9、16、25、36、49 或 64 格
board-error-ragged = 第 { $row } 行有 { $cells } 格，但 { $rows } 行的棋盘每行需要 { $rows } 格
board-error-tile = 第 { $row } 行的 { $text } 不是方块：请写 2 的幂而不是指数，空位写 0
board-error-large = 方块 { $tile } 太大：上限是 { $limit }
board-error-empty = 棋盘上没有方块：至少需要一个，比如 2
board-error-mismatch = 棋盘是 { $board }×{ $board }，但设定的边长是 { $size }
board-error-one = 棋盘上有方块 1，这需要 --spawn 1,2；不支持用指数表示的棋盘
board-error-long = 文本超过了棋盘 1 MiB 的上限
board-error-no-rows = 文本里没有成行的格子，应形如 2 2 . / . 4 . / . . 8
board-error-labels = 行的标号不是从上到下排列的
board-error-blanks = 分不清空白是空格子还是对齐用的：请把每个空格子写成 0，不要留空白
board-error-codes = 文本里有多个十六进制编码：请只给一个
rules-error-size = 边长不能是 { $size }：棋盘每边为 3 到 8 格
rules-error-target = 目标不能是 { $target }：必须是不小于 8 的 2 的幂
move-error-blocked = 这一步走不动
move-error-limit = 对局已达到一千万步的上限
challenge-damaged = 挑战码在传送中被截断或改动了：请重新完整复制
challenge-newer = 挑战码来自更新的版本
challenge-impossible = 挑战码里的对局不可能走得出来
challenge-several = 文本里有多个挑战码：请只复制一个
too-many-moves = 步数超过了一千万的上限

## Errors in a game file

file-too-large = 超过了 { $limit } 的上限
file-empty = 文件是空的
file-syntax = 不是对局文件的 JSON：{ $cause }
file-newer = 格式版本 { $version } 来自更新的程序；本程序最高能读版本 { $known }
file-field = "{ $name }" { $fault }
field-wrong = 是 { $value }，但应为：{ $allowed }
field-missing = 缺失，应为：{ $allowed }
field-must-be = 应为：{ $allowed }
field-twice = 出现了两次
field-too-many-tiles = 的条目比步数还多
field-needs-start = 需要同时有 "start"
field-wrong-tile = 的第 { $number } 项是 { $tile }，但应为 { $small } 或 { $large }
field-wrong-range = 里有 { $range }，但步数范围是 0 到 { $count }
allowed-version = 不小于 1 的整数
allowed-size = 3 到 8 的整数
allowed-target = 不小于 8 的 2 的幂，或 null
allowed-spawn = [2, 4] 或 [1, 2]
allowed-seed = 0 到 4294967295 的整数
allowed-start = 逐行列出的方块数值
allowed-start-score = 不超过 2⁵² 的整数
allowed-moves = 由 L、U、R、D 组成的字符串
allowed-tiles = [行, 列, 数值] 的列表
allowed-kind = "own"、"branch" 或 "guest"；这局按别人的对局处理
allowed-splits = 每个方块的 "seconds" 和 "moves"
allowed-first-help = 一个 "score" 和一个 "tile"
allowed-count = 不小于 0 的整数
allowed-id = 对局的 ID
allowed-autoplay = [起, 止] 的列表
allowed-seconds = 不小于 0 的数
allowed-played = RFC 3339 时间，如 2026-01-31T18:00:00Z
file-move = "{ $field }" 的第 { $number } 步{ $fault }
replay-record = 第 { $number } 条记录{ $fault }
fault-blocked = （{ $key }）走不动
fault-letter = 是 '{ $letter }'，但应为 L、U、R 或 D
fault-outside = 把方块放到了棋盘之外
fault-taken = 把方块放到了已被占用的{ $cell }
fault-limit = 超过了 180 万步的记录上限
fault-seeded = 无法记入由种子决定方块的对局
fault-cut = 被截断了
fault-bytes = 被截断或已损坏：含有不是字符的字节
fault-alphabet = 含有 '{ $letter }'，这种格式里没有这个字符
fault-tile = 里的方块既不是 2 也不是 4

## Errors in other programs' games

import-web = 网页版的存档：{ $cause }
import-gnome = GNOME 2048 的存档：{ $cause }
import-replay = 2048verse 回放：{ $cause }
import-only-board = 这是棋盘而不是对局：请交给 --board
import-whole-game = 这是整局游戏而不是棋盘：请作为 GAME 传入，或交给 --load
import-unknown = 不是对局文件、挑战码、2048verse 回放，也不是网页版或 GNOME 2048 的存档
import-score = 得分 { $score } 太大
import-shape = 棋盘是 { $rows }×{ $columns }，但只能读取 3×3 到 8×8 的正方形棋盘
import-rows = 应有 { $rows } 行，之后再有一行得分
import-number = “{ $text }”不是数字
import-cells = 格子排不成边长为 { $size } 的正方形
import-position = cells[{ $x }][{ $y }] 里的方块标着别的位置

## Stored files

read-failed = 无法读取 { $file }：{ $cause }
read-newer = 来自更新的版本，未作改动：{ $file }
read-foreign = 属于别的程序或已损坏，未作改动：{ $file }
read-damaged = 已跳过 { $file }，它已损坏或不是对局：{ $cause }
read-set-aside = 损坏的文件已另存为 { $file }：{ $cause }
read-flaw = { $file } 中已略过：{ $cause }
cause-not-a-file = { $file } 不是普通文件
    .bare = 不是普通文件
cause-open-elsewhere = 这局正在另一个窗口中打开
cause-name-taken = 文件 { $file } 占了位置，它可能属于别的程序
cause-over-limit = { $file } 会超过大小上限
cause-held = 另一个窗口正在使用 { $file }
cause-no-such-game = 它指向的对局不存在
cause-impossible = 里面有不可能出现的数据
cause-saver = 保存功能已停止
cause-computers = 这是电脑自己玩的一局
cause-paste-unended = 没有收到结尾
cause-paste-long = 超过了 16 MiB 的上限
os-not-found = 没有这个文件或目录
os-denied = 没有权限
os-full = 磁盘空间不足
os-read-only = 文件系统是只读的
os-not-a-folder = 不是目录
os-folder = 这是一个目录
unsaved-current = 下次启动可能会打开另一局：{ $cause }
unsaved-best = 最高分未保存：{ $cause }
unsaved-practice = 练习进度未保存：{ $cause }
unsaved-setting = 设置 { $name } 未保存：{ $cause }
copy-on-opening = 这局已在另一个窗口打开：你玩的是它的副本
copy-on-saving = 这局的文件在别处被改动了：你的走法会存为副本
not-deleted = 未删除：{ $cause }
not-restored = 未找回：{ $cause }
loaded-deleted = 这个文件属于一局已删除的游戏，现已找回
loaded-beginning = 这是你某一局的开头部分，那局仍算你的
loaded-best = 这局把最高分从 { $best } 提高到 { $score }。如果不是你的，请加 --guest 载入。
race-without-moves = 无法对战：那一局一步也没走
race-too-long = 无法对战：那一局超过了 4 MiB 的上限
race-other-tiles = 那一局来自别的程序，所以你出的新方块会不一样
race-own-challenge = 这是你自己发起的挑战
exit-saved = 得分 { $score }。游戏已保存。
exit-not-saved = 得分 { $score }。游戏未保存：{ $cause }。
exit-failure = { $before }{ $failure }。
internal-error = 内部错误：{ $cause }

## Mistakes in config.toml and in a theme

file-line = { $file } 第 { $line } 行：{ $cause }
config-unreadable = { $cause }。已改用默认设置。
config-conflict = 你的设置读自 { $file }。请把它改名为 config.toml。
config-unknown = 没有 `{ $name }` 这项设置
config-bare-word = 文字要加引号，如 "nord"；开关只能是 true 或 false
config-twice = `{ $name }` 出现了两次
config-below = `{ $name }` 应写在 [keys] 这一行下面
config-above = `{ $name }` 应写在 [{ $table }] 这一行上面
config-one-of = `{ $name }` 只能是：{ $values }
config-not-in-table = `{ $name }` 不在可用的名称里：{ $values }
config-number = `{ $name }` 必须是数字
config-no-key = “{ $text }”不是按键：请写一个字符，或 Left、Space、Ctrl-R 这样的名称
config-reserved = { $key } 不能改绑
config-two-commands = { $key } 绑定了两个命令
config-not-utf8 = config.toml 不是 UTF-8 编码
config-not-toml = config.toml 第 { $line } 行不是 TOML
config-foreign = 请先改正这一处（除非文件属于别的程序）：{ $cause }
config-table = config.toml 里的 `{ $name }` 是一个表
config-read-only = config.toml 是只读的
config-dead-link = config.toml 是一个失效的链接
theme-colour = 颜色请写成六位，如 "#edc22e"

## The subcommands

cli-no-games = 还没有对局。运行 tty2048 走一步，你的对局就会列在这里。
column-id = ID
column-state = 状态
daily-of = 每日一局 { $date }
rules-and-mark = { $rules }，{ $mark }
show-score = 得分 { $score }
    .with-best = 得分 { $score }，最高分 { $best }
show-state = { moves }，用时 { $time }，{ $state }。{ $rules }，种子 { $seed }。
review-heading = { moves }，得分 { $score }
review-moment = 第 { $number } 步：{ $key }，{ $word }
review-better = 更好的走法（新方块为假设）：{ $line }。
review-accuracy = { $percent }% 的走法没有违反规则。规则从出现 32 起才算。
stats-none = { $rules } 还没有完成的对局。赢下或玩完一局，就会计入这里。
stats-elsewhere = 另有 { games }，见：{ $command }
stats-fastest = 最快合成 { $tile }：{ $time }。最少步数：{ $moves }。
stats-streak = 每日一局：连续 { days }。
label-average = 平均分
column-reached = 达成率
column-ended = 局数
sim-heading = { $player }：{ $rules }，共 { games }，种子从 { $seed } 起
sim-margin = { $mean } ± { $margin }（95% 置信度）
sim-moves = { GROUPED($count) }，用时 { $seconds } 秒
sim-interrupted = 已在 { games }后中断
sim-seeds = --seed 加 --games 超过了最后一个种子 4294967295
sim-kept = { $cause }；已走的部分存在 { $file }
sim-not-kept = { $cause }；对局未保存：{ $error }
sim-other-file = 它不是对局文件，所以不会被覆盖
bot-failure = 种子 { $seed }，第 { $number } 步，棋盘 '{ $board }'：{ $cause }
    .after = { $cause }（它输出了“{ $text }”）
bot-illegal = 机器人回答了“{ $text }”，但能走的只有 { $legal }
bot-terminal = 机器人试图使用终端，但棋盘是从标准输入给它的
bot-timeout = 机器人在 { $seconds } 秒内没有输出一整行；它刷新输出缓冲了吗？
bot-long = 机器人的输出没有换行
bot-exited = 机器人没有回答就退出了

## Errors on the command line

cli-no-home = 找不到主目录：请用 --data-dir 指定一个
cli-result = 这只是一份成绩，不含走法：运行它的最后一行可玩同样的方块
cli-no-such-game = { $name }：没有这个文件，`tty2048 games` 里也没有这个 ID
cli-no-game = 还没有对局：运行 tty2048 玩一局吧
cli-standard-input = 标准输入
cli-not-saved = 游戏未保存
cli-no-terminal = 全屏模式需要终端；用 --plain 可逐行游玩
    .to-watch = 这需要终端；没有终端时可用 --plain，或子命令 sim 和 review
cli-export = 无法导出：{ $cause }
usage = { $cause }（参见 --help）
usage-game-flags = 选择对局的选项不能写在子命令前面；子命令自己的选项见它的 --help
usage-json = --json 要和输出报告的子命令一起用，例如 show
usage-unknown = 无法识别 '{ $word }'
    .similar = 无法识别 '{ $word }'；是不是想写 '{ $similar }'？
usage-value = '{ $flag }' 的值不能是 '{ $value }'：{ $cause }
usage-no-value = '{ $flag }' 需要一个值
usage-twice = '{ $flag }' 出现了两次
usage-conflict = '{ $flag }' 不能和 '{ $other }' 一起用
usage-missing = 缺少 '{ $flag }'
usage-not-utf8 = 有参数不是 UTF-8 编码
usage-other = '{ $flag }' 不能这样用
value-one-of = 只能是 { $values }
value-range = 必须是 { $least } 到 { $most } 的整数
value-target = 必须是不小于 8 的 2 的幂，或 none
value-day = 日期必须在 2000-01-01 到 { $latest } 之间，写成 YYYY-MM-DD
value-seconds = 必须是大于 0 的秒数
value-tile = 方块必须是 2 的幂
value-spawn = 必须是 2,4 或 1,2
value-unreachable = --target { $target } 无法达到：{ $size }×{ $size } 上最大的方块是 { $tile }
