function test_quests_keep_their_flags_and_items takes nothing returns nothing
    local quest q = CreateQuest()
    local questitem step = QuestCreateItem(q)
    call TestAssert(IsQuestEnabled(q) and IsQuestRequired(q) and IsQuestDiscovered(q), "on at first")
    call TestAssert(not IsQuestCompleted(q) and not IsQuestFailed(q), "off at first")
    call QuestSetRequired(q, false)
    call QuestSetFailed(q, true)
    call QuestItemSetCompleted(step, true)
    call TestReload()
    call TestAssert(IsQuestFailed(q) and not IsQuestRequired(q) and IsQuestItemCompleted(step), "as set")
    call DestroyQuest(q)
    call TestAssert(not IsQuestFailed(q) and not IsQuestItemCompleted(step), "gone with its item")
endfunction

function test_a_leaderboard_finds_the_first_row_of_a_player takes nothing returns nothing
    local leaderboard board = CreateLeaderboard()
    call LeaderboardAddItem(board, "a", 1, Player(0))
    call LeaderboardAddItem(board, "b", 5, Player(1))
    call LeaderboardAddItem(board, "c", 10, Player(0))
    call LeaderboardSetSizeByItemCount(board, 1)
    call TestAssertInt(LeaderboardGetItemCount(board), 3, "rows")
    call LeaderboardRemovePlayerItem(board, Player(0))
    call TestAssertInt(LeaderboardGetPlayerIndex(board, Player(0)), 1, "the other row")
    call LeaderboardRemoveItem(board, 7)
    call LeaderboardRemoveItem(board, -1)
    call TestAssertInt(LeaderboardGetItemCount(board), 2, "no such rows")
    call LeaderboardClear(board)
    call TestAssertInt(LeaderboardGetPlayerIndex(board, Player(0)), -1, "cleared")
endfunction

function test_a_leaderboard_sorts takes nothing returns nothing
    local leaderboard board = CreateLeaderboard()
    call PlayerSetLeaderboard(Player(0), board)
    call LeaderboardAddItem(board, "b", 1, Player(0))
    call LeaderboardAddItem(board, "c", 9, Player(1))
    call LeaderboardAddItem(board, "a", 5, Player(2))
    call TestReload()
    call TestAssert(PlayerGetLeaderboard(Player(0)) == board and PlayerGetLeaderboard(Player(1)) == null, "whose")
    call LeaderboardSortItemsByValue(board, false)
    call TestAssertInt(LeaderboardGetPlayerIndex(board, Player(0)), 2, "by value")
    call LeaderboardSortItemsByLabel(board, true)
    call TestAssertInt(LeaderboardGetPlayerIndex(board, Player(0)), 1, "by label")
    call LeaderboardSortItemsByPlayer(board, true)
    call TestAssertInt(LeaderboardGetPlayerIndex(board, Player(0)), 0, "by player")
endfunction

function test_one_multiboard_is_shown_at_a_time takes nothing returns nothing
    local multiboard first = CreateMultiboard()
    local multiboard second = CreateMultiboard()
    local multiboarditem outside = MultiboardGetItem(first, 9, 9)
    call MultiboardSetRowCount(first, 3)
    call MultiboardSetColumnCount(first, -2)
    call MultiboardSetItemValue(outside, "lost")
    call MultiboardSetTitleText(first, "Score")
    call MultiboardDisplay(first, true)
    call MultiboardDisplay(second, true)
    call TestReload()
    call TestAssert(IsMultiboardDisplayed(second) and not IsMultiboardDisplayed(first), "the last shown")
    call TestAssertInt(MultiboardGetRowCount(first), 3, "rows")
    call TestAssertInt(MultiboardGetColumnCount(first), 0, "columns")
    call MultiboardClear(first)
    call TestAssertInt(MultiboardGetRowCount(first), 0, "cleared")
    call TestAssertString(MultiboardGetTitleText(first), "Score", "the title stays")
endfunction

function test_a_timer_dialog_starts_hidden takes nothing returns nothing
    local timerdialog clock = CreateTimerDialog(null)
    call TestAssert(clock != null and not IsTimerDialogDisplayed(clock), "made without a timer")
    call TimerDialogDisplay(clock, true)
    call TestAssert(IsTimerDialogDisplayed(clock), "shown")
endfunction

function test_text_tags_count_down_and_are_reused takes nothing returns nothing
    local texttag first = CreateTextTag()
    local texttag second = CreateTextTag()
    call TestAssertInt(GetHandleId(first), 99, "first")
    call TestAssertInt(GetHandleId(second), 98, "second")
    call DestroyTextTag(first)
    call DestroyTextTag(first)
    call TestAssertInt(GetHandleId(CreateTextTag()), 99, "the destroyed one")
    call SetTextTagPermanent(second, false)
    call SetTextTagLifespan(second, 1)
    call TestAssertInt(GetHandleId(CreateTextTag()), 97, "a new one")
    call TestReload()
    call TestWait(1.1)
    call TestAssertInt(GetHandleId(CreateTextTag()), 98, "the one that ran out")
endfunction
