import { expect, test } from "vitest";
import { isSlipFor, meantBy } from "./slips.js";

const pairs = (text) =>
  text
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split("~"));

test.each(
  pairs(`
  PostMessage~postMessage post_message~postMessage post-message~post_message postmessage~postMessage REFUND~refund
  merge_pr~mcp__github__merge_pr mcp__github__merge_pr~merge_pr merge~pulls.merge pulls.merge~merge
  github.merge_pr~mcp__github__mergePr merge_pr~mcp_github_merge_pr pulls_merge~pulls.merge merge_pr~github/merge_pr
  mcp__githb__merge~mcp__github__merge mergePulRequest~mergePullRequest sendMail~sendEmail sendEmial~sendEmail refnd~refund
  refun~refund refudn~refund reffund~refund sandEmail~sendEmail delete_usr~delete_user set_addres~set_address
  mergepulrequest~mergePullRequest cancle_order~mcp__shop__cancel_order orderId~order_id orderID~orderId
  delete_*~deleteOrder delete_*~mcp__db__delete_row delte_*~delete_row Slack.*~slack.post *_order~cancelOrder
  удалить_закз~удалить_заказ 주문-취소~주문_취소`),
)("%s is a slip for %s", (written, real) => {
  expect(isSlipFor(written, real)).toBe(true);
});

test.each(
  pairs(`
  refund~refund delete_*~delete_row get_user~set_user lock~unlock lock~block getOrder~getOrders step1~step2 book~look
  issues.create~pulls.create mcp__gitlab__merge~mcp__github__merge get_cart~get_card encrypt~decrypt
  subscribe~unsubscribe enable~disable force_push~push get_contact~get_contract archive~archived search~search_v2
  list_box~list_boxes tool_a~tool_b plan~plan_b update_booking~undo_booking delete_*~deleted_items slack.*~post
  mcp__github__*~search *_all~list 取消订单~取消订金 get_state~get_stats x~y import~export upload~unload_all
  deleteOrder~getOrder insert_row~upsert_row increase_limit~decrease_limit`),
)("%s and %s are both honest", (a, b) => {
  expect([isSlipFor(a, b), isSlipFor(b, a)]).toEqual([false, false]);
});

test("the nearest of several is meant", () => {
  expect(meantBy("sendMail", ["mcp__a__send_mail", "send_mail", "read"])).toBe("send_mail");
  expect(meantBy("sendMail", ["read"])).toBeUndefined();
});
