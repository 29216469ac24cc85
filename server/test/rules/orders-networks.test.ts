/** `hidden-dependency` for what a subnet needs before it is used. */
import { expect, test } from "vitest";
import { found, nested } from "./cloud-findings";
import { resources } from "./variants";

test.each([
  ["", "virtual_network_configuration.value", 1],
  ["iterator = subnet", "subnet.value", 1],
  ["", '"elsewhere"', 0],
])("a dynamic block with %j that sets %s", (iterator, id, count) => {
  const blocks = resources({
    "azurerm_subnet.a": "",
    "azurerm_subnet_network_security_group_association.a": "subnet_id = azurerm_subnet.a.id",
    "azurerm_api_management.a": `dynamic "virtual_network_configuration" {
      for_each = [azurerm_subnet.a.id]\n${iterator}\n${nested("content", `subnet_id = ${id}`)}\n}`,
  });
  expect(found(blocks)).toHaveLength(count);
});
