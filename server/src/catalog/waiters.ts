/** Resources that exist before they can be used, each with the resource that ends only once they can. */

export interface Waiter {
  readonly type: string;
  /** The attributes that a consumer takes. */
  readonly attributes: readonly string[];
  readonly waiter: string;
  /** The waiter's argument that names the resource. */
  readonly link: string;
  /** The waiter's attribute with the same value as `attributes`. */
  readonly gives: string;
  /** The types that refuse it until it is ready. */
  readonly consumers: readonly string[];
  /** Ends the sentence "It takes the resource …". */
  readonly tooSoon: string;
}

export const WAITERS: readonly Waiter[] = [
  {
    type: "aws_acm_certificate",
    attributes: ["arn", "id"],
    waiter: "aws_acm_certificate_validation",
    link: "certificate_arn",
    gives: "certificate_arn",
    consumers: [
      "aws_alb_listener",
      "aws_alb_listener_certificate",
      "aws_amplify_domain_association",
      "aws_api_gateway_domain_name",
      "aws_apigatewayv2_domain_name",
      "aws_appsync_domain_name",
      "aws_cloudfront_distribution",
      "aws_cognito_user_pool_domain",
      "aws_ec2_client_vpn_endpoint",
      "aws_elasticsearch_domain",
      "aws_elb",
      "aws_iot_domain_configuration",
      "aws_lb_listener",
      "aws_lb_listener_certificate",
      "aws_opensearch_domain",
      "aws_transfer_server",
      "aws_verifiedaccess_endpoint",
      "aws_vpclattice_service",
    ],
    tooSoon: "before it is issued, and AWS refuses a certificate that is still pending",
  },
  {
    type: "aws_ses_domain_identity",
    attributes: ["arn"],
    waiter: "aws_ses_domain_identity_verification",
    link: "domain",
    gives: "arn",
    consumers: ["aws_cognito_user_pool", "aws_pinpoint_email_channel"],
    tooSoon: "before it is verified, and AWS refuses to send from it until then",
  },
];
