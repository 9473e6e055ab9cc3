// Leaderboards, multiboards, timer dialogs, quests and dialogs.
local leaderboard ranks = CreateLeaderboard()
local multiboard board = CreateMultiboard()
local multiboarditem cell = MultiboardGetItem(board, 0, 1)
local timerdialog clock = CreateTimerDialog(CreateTimer())
local quest errand = CreateQuest()
local questitem part = QuestCreateItem(errand)
local defeatcondition rule
local dialog menu = DialogCreate()

call LeaderboardAddItem(ranks, "a", 1, Player(1))
call LeaderboardDisplay(ranks, true) //= @stage.boards.leaderboards[0] is_shown=true
call LeaderboardSetLabel(ranks, "Kills") //= title=Kills
call TestAssert(IsLeaderboardDisplayed(ranks) and LeaderboardGetLabelText(ranks) == "Kills", "read back")
call TestAssert(LeaderboardHasPlayerItem(ranks, Player(1)) and not LeaderboardHasPlayerItem(ranks, Player(0)), "rows")
call LeaderboardSetLabelColor(ranks, 1, 2, 3, 4) //= style.label_ink=1,2,3,4,true
call LeaderboardSetValueColor(ranks, 5, 6, 7, 8) //= style.value_ink=5,6,7,8,true
call LeaderboardSetStyle(ranks, false, true, false, true) //= hides_title=true style.hides_label=false style.hides_value=true
call LeaderboardSetItemLabel(ranks, 0, "b") //= @stage.boards.leaderboards[0].rows[0] label=b
call LeaderboardSetItemValue(ranks, 0, 9) //= value=9
call LeaderboardSetItemLabelColor(ranks, 0, 1, 2, 3, 4) //= style.label_ink=1,2,3,4,true
call LeaderboardSetItemValueColor(ranks, 0, 5, 6, 7, 8) //= style.value_ink=5,6,7,8,true
call LeaderboardSetItemStyle(ranks, 0, false, true, false) //= style.hides_label=true style.hides_value=false style.hides_icon=true
call LeaderboardSetItemValue(ranks, 1, 5) //= nothing
call DestroyLeaderboard(ranks) //= @stage.boards leaderboards#=0

call MultiboardSetRowCount(board, 1)
call MultiboardSetColumnCount(board, 2)
call MultiboardSuppressDisplay(true) //= suppresses_multiboards=true
call MultiboardMinimize(board, true) //= @stage.boards.multiboards[0] is_minimized=true
call TestAssert(IsMultiboardMinimized(board), "read back")
call MultiboardSetTitleTextColor(board, 1, 2, 3, 4) //= title_ink=1,2,3,4,true
call MultiboardSetItemsValue(board, "x") //= cells[0].text=x cells[1].text=x
call MultiboardSetItemsIcon(board, "a.blp") //= cells[0].icon=a.blp cells[1].icon=a.blp
call MultiboardSetItemsWidth(board, 0.5) //= cells[0].width=0.5 cells[1].width=0.5
call MultiboardSetItemsValueColor(board, 1, 2, 3, 4) //= cells[0].ink=1,2,3,4,true cells[1].ink=1,2,3,4,true
call MultiboardSetItemsStyle(board, true, false) //= cells[0].hides_icon=true cells[1].hides_icon=true cells[1].hides_text=false
call MultiboardSetItemValue(cell, "y") //= cells[0].text=x cells[1].text=y
call MultiboardSetItemIcon(cell, "b.blp") //= cells[0].icon=a.blp cells[1].icon=b.blp
call MultiboardSetItemWidth(cell, 0.25) //= cells[0].width=0.5 cells[1].width=0.25
call MultiboardSetItemValueColor(cell, 5, 6, 7, 8) //= cells[0].ink=1,2,3,4,true cells[1].ink=5,6,7,8,true
call MultiboardSetItemStyle(cell, false, true) //= cells[0].hides_text=false cells[1].hides_text=true cells[1].hides_icon=false
call MultiboardReleaseItem(cell) //= @stage.boards multiboard_items#=0
call DestroyMultiboard(board) //= multiboards#=0

call TimerDialogSetTitle(clock, "Wave") //= @stage.boards.timer_dialogs[0] title=Wave
call TimerDialogSetTitleColor(clock, 1, 2, 3, 4) //= title_ink=1,2,3,4,true
call TimerDialogSetTimeColor(clock, 5, 6, 7, 8) //= time_ink=5,6,7,8,true
call TimerDialogSetSpeed(clock, 2) //= speed=2
call TimerDialogSetRealTimeRemaining(clock, 3) //= timer=0 countdown=1000000,3000000
call DestroyTimerDialog(clock) //= @stage.boards timer_dialogs#=0

call QuestSetTitle(errand, "Ford") //= @stage.quest_log.quests[0] title=Ford
call QuestSetDescription(errand, "Hold") //= description=Hold
call QuestSetIconPath(errand, "q.blp") //= icon=q.blp
call QuestSetEnabled(errand, false)
call TestAssert(not IsQuestEnabled(errand) and IsQuestDiscovered(errand) and not IsQuestCompleted(errand), "disabled")
call QuestSetDiscovered(errand, false)
call QuestSetCompleted(errand, true)
call TestAssert(not IsQuestDiscovered(errand) and IsQuestCompleted(errand), "hidden and done")
call QuestItemSetDescription(part, "Walk") //= @stage.quest_log items[0].description=Walk
set rule = CreateDefeatCondition() //= defeat_conditions#=1 order#=2
call DefeatConditionSetDescription(rule, "Live") //= defeat_conditions[0].description=Live
call DestroyDefeatCondition(rule) //= defeat_conditions#=0 order#=1
call FlashQuestDialogButton() //= button_flash=1000000,10000000
call ForceQuestDialogUpdate() //= refreshes=1

call DialogSetMessage(menu, "Leave?") //= @stage.dialogs dialogs[0].message=Leave?
call DialogAddQuitButton(menu, true, "Yes", 'Y') //= buttons[0].quits=true buttons[0].shows_scores=true buttons[0].hotkey=89
call DialogClear(menu) //= buttons#=0 dialogs[0].message=
